import { draftedPuzzle } from './generate';
import type { Puzzle } from './puzzle';

/** A row for each difficulty: seeds, each with the draft that `findDraft` settles on, by the digits in their sums. */
// prettier-ignore
const FOUND: readonly (readonly (readonly [seed: number, draft: number])[])[] = [
  [[101, 7], [102, 6], [110, 7], [111, 10]],
  [[214, 6], [205, 7], [213, 1], [204, 11]],
  [[313, 6], [309, 0], [311, 5], [306, 7]],
  [[404, 192], [415, 9], [401, 2], [408, 11]],
  [[512, 82], [502, 35], [509, 27], [507, 9]],
  [[611, 185], [607, 34], [605, 13], [615, 64]],
  [[707, 229], [709, 154], [708, 115], [701, 300]],
  [[806, 83], [812, 116], [810, 17], [802, 23]],
  [[908, 58], [909, 4], [902, 196], [904, 49]],
];

export const NUMBERED = FOUND.flatMap((row, at) =>
  row.map(([seed, draft]) => ({ seed, difficulty: at + 1, draft })),
);
export const PUZZLE_COUNT = NUMBERED.length;

/** Numbered from 1, easiest first. */
export function numberedPuzzle(number: number): Puzzle {
  const found = NUMBERED[number - 1];
  if (!found) throw new RangeError(`The puzzles are numbered 1 to ${PUZZLE_COUNT}, not ${number}.`);
  return draftedPuzzle(found.seed, found.difficulty, found.draft);
}
