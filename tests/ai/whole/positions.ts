import { sum } from '../../../src/base/arithmetic';
import { accepted } from '../../../src/base/outcome';
import { below, pick, type Random } from '../../../src/base/random';
import { fullAttack, targetsOf } from '../../../src/game/battles/attacks';
import { talliesOf, verdictOf } from '../../../src/game/battles/count';
import type { HouseRules } from '../../../src/game/battles/house-rules';
import { battles } from '../../../src/game/battles/rules';
import { classicSetup } from '../../../src/game/battles/setup';
import {
  freeCountries,
  moverOf,
  type BattlesAction,
  type BattlesState,
} from '../../../src/game/battles/state';
import type { Pair } from '../../../src/geometry/map';
import { square } from '../../game/games';

const upTo = (count: number): number[] => [...Array(count).keys()];

export const path = (size: number): Pair[] => upTo(size - 1).map((at) => [at, at + 1]);
export const cycle = (size: number): Pair[] => [...path(size), [0, size - 1]];
export const matching = (size: number): Pair[] => path(size).filter(([at]) => at % 2 === 0);
export const complete = (size: number): Pair[] => upTo(size).flatMap((b) => upTo(b).map((a): Pair => [a, b]));

export function opening(
  size: number,
  borders: readonly Pair[],
  rules: Partial<HouseRules>,
  sides = [0, 1],
): BattlesState {
  const classic = classicSetup(sides);
  const map = { countries: upTo(size).map(() => square()), borders, seaLanes: [] };
  return battles.start({ ...classic, rules: { ...classic.rules, ...rules }, countries: size, map });
}

export const after = (state: BattlesState, action: BattlesAction): BattlesState =>
  accepted(battles.play(state, action));

/** Places roughly even shares at random until `left` countries are free. */
export function filledTo(start: BattlesState, left: number, random: Random): BattlesState {
  let state = start;
  for (
    let free = freeCountries(state);
    state.phase === 'occupy' && free.length > left;
    free = freeCountries(state)
  ) {
    const share = (1.8 * sum(state.reserves)) / free.length;
    const armies = Math.min(state.reserves[moverOf(state)]!, 1 + below(random, share));
    state = after(state, { type: 'occupy', country: pick(random, free), armies });
  }
  return state;
}

export function legalMoves(state: BattlesState): BattlesAction[] {
  if (state.phase === 'fight') return targetsOf(state).map((target) => fullAttack(state, target));
  return freeCountries(state).flatMap((country) =>
    upTo(state.reserves[moverOf(state)]!).map((less) => ({
      type: 'occupy' as const,
      country,
      armies: less + 1,
    })),
  );
}

export interface Result {
  readonly lead: number;
  readonly winner: number | null;
}

const merit = ({ lead, winner }: Result): number => 3 * lead + (winner === null ? 0 : 1 - 2 * winner);

/** Plain minimax through the rules, with no pruning. */
export function minimax(state: BattlesState, known = new Map<string, Result>()): Result {
  if (state.phase === 'count') {
    const [first, second] = talliesOf(state);
    return { lead: first!.standing - second!.standing, winner: verdictOf(state).winner };
  }
  const held = state.holdings.map((at) => at && (at.crushedBy === null ? at.armies * 8 + at.seat : 0));
  const key = [state.phase, held, state.reserves, state.turn.side, state.turn.members, state.firstOut].join();
  let best = known.get(key);
  if (best) return best;
  const sign = state.turn.side === 0 ? 1 : -1;
  for (const move of legalMoves(state)) {
    const result = minimax(after(state, move), known);
    if (!best || sign * merit(result) > sign * merit(best)) best = result;
  }
  known.set(key, best!);
  return best!;
}
