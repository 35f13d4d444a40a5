/** Other ways of placing armies, for the computer player to be measured against. */
import { listAttacks } from '../src/ai/battles/player/attacks';
import { attackOn } from '../src/ai/battles/player/beginner';
import { PlayoutPosition } from '../src/ai/battles/player/playout-position';
import { Options } from '../src/ai/battles/player/options';
import { PlayoutRules } from '../src/ai/battles/player/playout-rules';
import type { Move } from '../src/ai/battles/solution';
import { attackersOf, isEnemy, strengthOf } from '../src/game/battles/attacks';
import { freeCountries, moverOf, type BattlesState } from '../src/game/battles/state';
import { below, between, seededRandom, shuffled, type Random } from '../src/base/random';

export type Player = (state: BattlesState, random: Random) => Move;

const PLAYOUTS = 12;

/** `wish` is given the even share of the reserve. Whatever the style, the last placement takes all that is left. */
function amount(
  reserves: ArrayLike<number>,
  seat: number,
  free: number,
  wish: (share: number) => number,
): number {
  const reserve = reserves[seat];
  let placers = 0;
  for (let other = 0; other < reserves.length; other++) if (reserves[other] > 0) placers++;
  const turns = Math.ceil(free / placers);
  return turns === 1 ? reserve : Math.max(1, Math.min(reserve, Math.round(wish(reserve / turns))));
}

function occupy(state: BattlesState, country: number, wish: (share: number) => number): Move {
  const armies = amount(state.reserves, moverOf(state), freeCountries(state).length, wish);
  return { type: 'occupy', country, armies };
}

/**
 * Every free country with four amounts, twelve noisy playouts each, greedy fights. It gets every help that this
 * leaves room for: the same twelve seeds for every move, a score by lead, and our own greedy choice of attack.
 */
function flatMonteCarlo(shares: readonly number[]): Player {
  return (state, random) => {
    const position = new PlayoutPosition(state);
    const rules = new PlayoutRules(position);
    const attacks = new Options();
    const seeds = Array.from({ length: PLAYOUTS }, () => below(random, 2 ** 30));
    const leadAfter = (country: number, armies: number, noise: Random): number => {
      position.rewind();
      rules.play(country, armies);
      while (position.phase === 'occupy') {
        const { reserves, seat, freeCount, free } = position;
        const wish = (share: number) => share * between(noise, 0.4, 1.6);
        rules.play(free[below(noise, freeCount)], amount(reserves, seat, freeCount, wish));
      }
      while (position.phase === 'fight') {
        listAttacks(position, attacks);
        rules.play(attacks.countries[attacks.best()], 0);
      }
      rules.count();
      return rules.leads[state.turn.side];
    };
    const moves = freeCountries(state).flatMap((country) =>
      shares.map((times) => occupy(state, country, (share) => share * times)),
    );
    return bestOf(moves, random, (move) =>
      seeds.reduce(
        (total, seed) =>
          move.type === 'occupy' ? total + leadAfter(move.country, move.armies, seededRandom(seed)) : total,
        0,
      ),
    );
  };
}

function bestOf<Item>(items: readonly Item[], random: Random, merit: (item: Item) => number): Item {
  const rated = shuffled(random, items).map((item) => ({ item, merit: merit(item) }));
  return rated.reduce((best, next) => (next.merit > best.merit ? next : best)).item;
}

const enemiesAround = (state: BattlesState, country: number) =>
  state.neighbours[country].filter((next) => isEnemy(state, next));

function quietest(state: BattlesState, random: Random): number {
  return bestOf(freeCountries(state), random, (country) => {
    const open = state.neighbours[country].filter((next) => !state.holdings[next]);
    return -open.length - 2 * enemiesAround(state, country).length;
  });
}

/** Sits down beside as many enemies as it can afford to beat, with one army more than they have together. */
const outbidder: Player = (state, random) => {
  const reserve = state.reserves[moverOf(state)];
  const affordable = Math.min(reserve, (2.5 * state.reserves.length * reserve) / freeCountries(state).length);
  const price = (country: number) => strengthOf(state, enemiesAround(state, country)) + 1;
  const gain = (country: number) =>
    enemiesAround(state, country).filter(
      (enemy) => strengthOf(state, attackersOf(state, enemy)) <= strengthOf(state, [enemy]),
    ).length;
  const bids = freeCountries(state).filter((country) => gain(country) > 0 && price(country) <= affordable);
  if (bids.length === 0) return occupy(state, quietest(state, random), (share) => share / 2);
  const country = bestOf(bids, random, (bid) => gain(bid) - price(bid) / affordable);
  return occupy(state, country, () => price(country));
};

const stacker: Player = (state, random) => {
  const hub = bestOf(freeCountries(state), random, (country) => {
    return state.neighbours[country].length - attackersOf(state, country).length;
  });
  const left = state.reserves[moverOf(state)];
  return left > 30 ? occupy(state, hub, () => 30) : occupy(state, quietest(state, random), () => 1);
};

/** For fights that the solver does not take. */
export const greedyAttack: Player = (state) => {
  const attacks = new Options();
  listAttacks(new PlayoutPosition(state), attacks);
  return attackOn(state, attacks.countries[attacks.best()]);
};

export const RIVALS: Record<string, Player> = {
  flat: flatMonteCarlo([0, 0.6, 1.2, 2]),
  'flat-narrow': flatMonteCarlo([0.5, 1, 1.5, 2]),
  'flat-wide': flatMonteCarlo([0, 1, 2, 3]),
  even: (state, random) => occupy(state, quietest(state, random), (share) => share),
  sprinkler: (state, random) => occupy(state, quietest(state, random), () => 1),
  stacker,
  outbidder,
};
