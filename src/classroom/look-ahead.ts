import { shuffled, type Random } from '../base/random';
import { pairAll, SINGLE, type Allowed } from './matching';

/** For each place in a line, its partner's place. */
export type Mates = readonly number[];

/** Dead ends lie in the last few rounds, so there is no need to look further. */
const MAX_DEPTH = 8;
/** Where a way through exists, about one random try in four finds it. */
const TRIES = 60;
/** How many ways through are compared when the favourite has none. */
const CHOICES = 20;

/** Up to `depth` rounds after those in `start`, paired at random and without a repeat. */
function playOut(
  size: number,
  isAllowed: Allowed,
  start: readonly Mates[],
  depth: number,
  random: Random,
): Mates[] {
  const rounds = [...start];
  while (rounds.length < depth) {
    const order = shuffled(random, [...Array(size).keys()]);
    const isNew = (a: number, b: number): boolean =>
      isAllowed(a, b) && rounds.every((mates) => mates[a] !== b);
    const found = pairAll(
      order.map(() => SINGLE),
      (a, b) => isNew(order[a]!, order[b]!),
    );
    if (!found) break;
    const mates = Array<number>(size);
    found.forEach((b, a) => (mates[order[a]!] = order[b]!));
    rounds.push(mates);
  }
  return rounds;
}

/**
 * Keeps the `favourite` pairing unless another leaves more rounds to play, and then takes the cheapest such. Six
 * pupils can otherwise be left after three rounds as two threes, who can never all be paired again.
 */
export function lookAhead(
  favourite: Mates,
  isAllowed: Allowed,
  cost: (mates: Mates) => number,
  random: Random,
): Mates {
  const places = [...favourite.keys()];
  const size = places.length;
  const left = Math.min(...places.map((a) => places.filter((b) => a !== b && isAllowed(a, b)).length));
  const depth = Math.min(left, MAX_DEPTH);
  const longest = (start: readonly Mates[], wanted: number): Mates[][] => {
    let best: Mates[][] = [[]];
    for (
      let tried = 0;
      tried < TRIES * wanted && (best[0]!.length < depth || best.length < wanted);
      tried++
    ) {
      const rounds = playOut(size, isAllowed, start, depth, random);
      if (rounds.length > best[0]!.length) best = [rounds];
      else if (rounds.length === best[0]!.length) best.push(rounds);
    }
    return best;
  };
  const reach = longest([favourite], 1)[0]!.length;
  if (reach >= depth) return favourite;
  const others = longest([], CHOICES);
  return others[0]!.length > reach ? others.flat().reduce((a, b) => (cost(b) < cost(a) ? b : a)) : favourite;
}
