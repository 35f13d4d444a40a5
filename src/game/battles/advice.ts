import { accepted } from '../../base/outcome';
import type { SheetMap } from '../../geometry/map';
import { battles } from './rules';
import { classicSetup, onMap } from './setup';
import type { BattlesState } from './state';

type Placement = readonly [country: number, armies: number];

/** How the placing goes on, from a move of Red's to the last, and who then wins with best play. */
export interface Way {
  readonly placements: readonly Placement[];
  readonly winner: 'red' | 'blue' | 'nobody';
}

/** One piece of advice on placing, as two small games that part at a move of Red's. */
export interface Advice {
  readonly name: 'share' | 'beside' | 'more' | 'safe' | 'all';
  /** For `randomMap`. */
  readonly map: readonly [countries: number, seed: number];
  readonly before: readonly Placement[];
  readonly ways: readonly [followed: Way, ignored: Way];
}

export const ADVICE_ARMIES = 10;

// prettier-ignore
export const ADVICE: readonly Advice[] = [
  { name: 'share', map: [5, 17], before: [], ways: [
    { placements: [[2, 4], [0, 5], [4, 3], [3, 5], [1, 3]], winner: 'red' },
    { placements: [[2, 10], [0, 3], [3, 3], [1, 2], [4, 2]], winner: 'blue' },
  ] },
  { name: 'beside', map: [6, 15], before: [[5, 2], [3, 5], [1, 2], [2, 5]], ways: [
    { placements: [[4, 6]], winner: 'red' },
    { placements: [[0, 6]], winner: 'blue' },
  ] },
  { name: 'more', map: [5, 18], before: [[4, 5], [3, 3]], ways: [
    { placements: [[1, 4], [0, 7], [2, 1]], winner: 'red' },
    { placements: [[1, 3], [0, 7], [2, 2]], winner: 'nobody' },
  ] },
  { name: 'safe', map: [6, 27], before: [[4, 5], [2, 3]], ways: [
    { placements: [[5, 1], [3, 7], [1, 4]], winner: 'red' },
    { placements: [[5, 4], [1, 6], [3, 1], [0, 1]], winner: 'blue' },
  ] },
  { name: 'all', map: [5, 36], before: [[2, 2], [3, 5], [1, 3], [0, 5]], ways: [
    { placements: [[4, 5]], winner: 'red' },
    { placements: [[4, 2]], winner: 'blue' },
  ] },
];

/** Played through the rules, Red first. */
export function placedOn(map: SheetMap, placements: readonly Placement[]): BattlesState {
  const { rules, ...setup } = onMap(classicSetup(), map);
  return placements.reduce(
    (state, [country, armies]) => accepted(battles.play(state, { type: 'occupy', country, armies })),
    battles.start({ ...setup, rules: { ...rules, armies: ADVICE_ARMIES } }),
  );
}
