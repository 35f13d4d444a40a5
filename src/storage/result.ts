import * as v from 'valibot';
import { sameJson } from '../base/json';
import { whole } from '../base/schema';
import { sumsBySeat } from '../classroom/sums';
import { talliesOf, verdictOf } from '../game/battles/count';
import { practiceOf, type LessonTag, type SumsDone } from '../game/battles/lesson';
import { battles } from '../game/battles/rules';
import { battlesActionSchema, lessonTagSchema, sumsSchema } from '../game/battles/schema';
import type { BattlesAction, BattlesMatch } from '../game/battles/state';
import { MAX_MOVES, replay, stateOf } from '../game/match/match';
import { MAX_COUNTRIES } from '../geometry/map';
import { actionsOf, battlesView, type BattlesView } from '../host/battles/view';
import { envelope, parseDocument, type Parsed } from './format';
import { lessonSetup, type Lesson } from './lesson';

/** What a finished game hands to the teacher. The set-up is left out: the teacher's device has the lesson. */
export interface GameResult {
  readonly tag: LessonTag;
  /** Seat 0 is the side named first at the table, with the red pencil. */
  readonly seats: readonly {
    readonly standing: number;
    readonly conquests: number;
    /** Only where pupils do the sums. */
    readonly sums?: SumsDone;
  }[];
  /** A seat, or null for a draw. */
  readonly winner: 0 | 1 | null;
  /** Null when the replay did not fit in a QR code. */
  readonly log: readonly BattlesAction[] | null;
}

const count = whole(0, MAX_COUNTRIES);

export const resultSchema: v.GenericSchema<unknown, GameResult> = v.object({
  tag: lessonTagSchema,
  seats: v.pipe(v.array(v.object({ standing: count, conquests: count, sums: sumsSchema })), v.length(2)),
  winner: v.nullable(v.picklist([0, 1])),
  log: v.nullable(v.pipe(v.array(battlesActionSchema), v.maxLength(MAX_MOVES))),
});

export function resultOf(view: BattlesView, tag: LessonTag): GameResult {
  const { state } = view;
  const sums = sumsBySeat(view);
  const seats = talliesOf(state).map(({ standing, conquests }, seat) => ({
    standing,
    conquests,
    ...(tag.sums && { sums: sums[seat] }),
  }));
  return { tag, seats, winner: verdictOf(state).winner as GameResult['winner'], log: actionsOf(view) };
}

export function makeResult(result: GameResult): object {
  return envelope('result', { ...result });
}

export function parseResult(data: unknown): Parsed<GameResult> {
  return parseDocument('result', resultSchema, data);
}

/** The game behind a result, or null if it has no log, or one that does not end as the result says. */
export async function replayResult(result: GameResult, lesson: Lesson): Promise<BattlesMatch | null> {
  // The tag gives the replay the lesson's wording.
  const setup = practiceOf({ ...(await lessonSetup(lesson)), lesson: result.tag });
  const played = result.log && replay(battles, setup, result.log);
  if (!played?.ok || stateOf(played.value).phase !== 'count') return null;
  const { seats, winner } = resultOf(battlesView(played.value), result.tag);
  // A result may leave its sums to its log.
  const said = result.seats.map((seat, index) => ({ ...seats[index], ...seat }));
  return winner === result.winner && sameJson(said, seats) ? played.value : null;
}
