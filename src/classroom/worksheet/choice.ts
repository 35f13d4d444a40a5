import { MAX_DIFFICULTY, numberedPuzzle, puzzleFromSeed, type Puzzle } from '../puzzles';

export const PUZZLES_ON_A_PAGE = 6;

export type PuzzleChoice =
  | { readonly type: 'numbered'; readonly numbers: readonly number[] }
  /** A page of new ones. Without a difficulty they start at the easiest and rise. */
  | { readonly type: 'seeded'; readonly seed: number; readonly difficulty?: number };

export interface PrintedPuzzle {
  /** As it is printed. */
  readonly number: number;
  readonly puzzle: Puzzle;
}

export function numbersFrom(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function chosenPuzzles(choice: PuzzleChoice): PrintedPuzzle[] {
  if (choice.type === 'numbered')
    return choice.numbers.map((number) => ({ number, puzzle: numberedPuzzle(number) }));
  return numbersFrom(1, PUZZLES_ON_A_PAGE).map((number) => ({
    number,
    // Each seed gets its own run of puzzle seeds, so that two pages never share a puzzle.
    puzzle: puzzleFromSeed(
      choice.seed * PUZZLES_ON_A_PAGE + number,
      choice.difficulty ?? Math.min(number, MAX_DIFFICULTY),
    ),
  }));
}
