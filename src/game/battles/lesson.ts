export const MAX_ROUNDS = 99;
export const MAX_TABLES = 500;

/** Where a game stands in a teacher's lesson. The rules do not look at it, and it names no pupil. */
export interface LessonTag {
  /** The lesson's id, which is a digest of its settings. */
  readonly lesson: string;
  /** The id of the class on the teacher's device, or null for a lesson without one. */
  readonly group: string | null;
  readonly round: number;
  /** How often the round had been taken back when its code was scanned, if ever. */
  readonly redraws?: number;
  readonly table: number;
  /** Tells this game from another at the same table. */
  readonly game: string;
  readonly sums: boolean;
  readonly gentle: boolean;
  /** The lesson's game away from any table: on the projector, in a replay, or played on from one. Nothing is handed in. */
  readonly isPractice?: boolean;
}

interface Tagged {
  readonly lesson?: LessonTag;
}

/** A game that a table hands in. It has one history: it is never copied or begun again, and its count is final. */
export const isTablesGame = ({ lesson }: Tagged): boolean => Boolean(lesson && !lesson.isPractice);

/** Until its count it does not leave the device either, since a copy could be counted early and shown to the coach. */
export const isLocked = (setup: Tagged, { phase }: { readonly phase: string }): boolean =>
  isTablesGame(setup) && phase !== 'count';

export function practiceOf<Setup extends Tagged>(setup: Setup): Setup {
  return setup.lesson ? { ...setup, lesson: { ...setup.lesson, group: null, isPractice: true } } : setup;
}

/** The sums that a pupil did on the way to a move, and how many were right first time. */
export type SumsDone = readonly [asked: number, right: number];
