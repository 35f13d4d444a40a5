import { LEVELS, type Level } from '../match/table';
import { verdictOf } from './count';
import { startingReserves } from './house-rules';
import { type BattlesAction, type BattlesSetup, type BattlesState } from './state';

export const PLACES = ['first', 'second'] as const;
export const RESULTS = ['won', 'drawn', 'lost'] as const;
export type Result = (typeof RESULTS)[number];

/** A level of the computer, and whether the person goes first or second against it. */
export interface Rung {
  readonly level: Level;
  readonly place: (typeof PLACES)[number];
}

export interface Climb extends Rung {
  readonly result: Result;
}

/** Easiest first. */
const RUNGS: readonly Rung[] = LEVELS.flatMap((level) => PLACES.map((place) => ({ level, place })));

/** On fewer, going first can win against any level. */
export const FEWEST_COUNTRIES = 6;

export const isSameRung = (one: Rung, other: Rung): boolean =>
  one.level === other.level && one.place === other.place;

/** Null unless one person plays one computer, outside a lesson. */
export function rungOf({ table: { seats, firstSide }, lesson }: BattlesSetup): Rung | null {
  const person = seats.find(({ computer }) => !computer);
  const level = seats.find(({ computer }) => computer)?.computer;
  if (lesson || seats.length !== 2 || !person || !level) return null;
  return { level, place: person.side === firstSide ? 'first' : 'second' };
}

/** Why a finished game says nothing of how well the person plays, or null if it counts. */
export function flawOf(
  state: BattlesState,
  last?: BattlesAction,
): 'handicap' | 'small' | 'unfinished' | null {
  if (new Set(startingReserves(state.sides, state.rules)).size > 1) return 'handicap';
  // The computer always agrees to a count, so it could be asked for whenever one is ahead.
  if (last?.type === 'count-now' || !state.holdings.some(Boolean)) return 'unfinished';
  return state.holdings.length < FEWEST_COUNTRIES ? 'small' : null;
}

export function resultOf(state: BattlesState, { place }: Rung): Result {
  const { winner } = verdictOf(state);
  if (winner === null) return 'drawn';
  return (winner === state.firstSide) === (place === 'first') ? 'won' : 'lost';
}

export function recordOn(rung: Rung, climbs: readonly Climb[]): Record<Result, number> {
  const record = { won: 0, drawn: 0, lost: 0 };
  for (const climb of climbs) if (isSameRung(climb, rung)) record[climb.result]++;
  return record;
}

/** The rung above the highest that was won. From the top, the lowest that was passed over, if any. */
export function nextRung(climbs: readonly Climb[]): Rung | undefined {
  const isWon = (rung: Rung): boolean => recordOn(rung, climbs).won > 0;
  return RUNGS[RUNGS.findLastIndex(isWon) + 1] ?? RUNGS.find((rung) => !isWon(rung));
}
