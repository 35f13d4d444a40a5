import { numberOf, type Day } from '../../base/days';
import { draftedPuzzle, draftSearch, puzzleFromSeed } from './generate';
import type { Puzzle } from './puzzle';

/** From Monday on. Placing is harder than attacking on a map of the same size. */
const WEEK = [
  { difficulty: 2, isPlacing: false },
  { difficulty: 2, isPlacing: true },
  { difficulty: 3, isPlacing: false },
  { difficulty: 4, isPlacing: true },
  { difficulty: 5, isPlacing: false },
  { difficulty: 6, isPlacing: false },
  { difficulty: 7, isPlacing: false },
] as const;

/** Far above any seed that a person can type, and a multiple of three, as the seeds about placing are. */
const FIRST_SEED = 9_000_000;

export function recipeOn(day: Day): { seed: number; difficulty: number } {
  const { difficulty, isPlacing } = WEEK[(new Date(day).getUTCDay() + 6) % 7]!;
  return { seed: FIRST_SEED + 3 * numberOf(day) + Number(!isPlacing), difficulty };
}

export function dailyPuzzle(day: Day): Puzzle {
  const { seed, difficulty } = recipeOn(day);
  return puzzleFromSeed(seed, difficulty);
}

/** The same puzzle in small steps, between which a page can draw and hear taps. */
export function* dailySearch(day: Day): Generator<void, Puzzle> {
  const { seed, difficulty } = recipeOn(day);
  return draftedPuzzle(seed, difficulty, yield* draftSearch(seed, difficulty));
}
