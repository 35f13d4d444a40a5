import type { BattlesSetup } from '../../game/battles/state';
import type { LiveTable, Orders } from './orders';

export interface PlannedTable extends Omit<LiveTable, 'game'> {
  /** It has a result, so it needs no new game. */
  readonly isDone?: boolean;
}

/** The round that a class is to be playing. */
export interface Plan extends Pick<Orders, 'round' | 'lesson'> {
  readonly tables: readonly PlannedTable[];
  /** Its lesson's tag stands for every table's. */
  setup(): Promise<BattlesSetup>;
}

/** Every table that a round has had, also one that is given up for now, with its last game. */
export type Seated = Pick<Orders, 'round' | 'lesson' | 'tables'>;

export function seatedAfter(before: Seated, { round, lesson, tables }: Orders): Seated {
  const isSameRound = round === before.round && lesson === before.lesson;
  const isGone = ({ table }: LiveTable): boolean => !tables.some((each) => each.table === table);
  return { round, lesson, tables: [...(isSameRound ? before.tables.filter(isGone) : []), ...tables] };
}

/** A table keeps its game for as long as somebody stays on each of its sides, unless that game is `dropped`. */
export function tablesFor(
  plan: Plan,
  seated: Seated,
  dropped: readonly string[],
  newGame: () => string,
): LiveTable[] {
  const isSameRound = plan.round === seated.round && plan.lesson === seated.lesson;
  const before = new Map((isSameRound ? seated.tables : []).map((each) => [each.table, each]));
  return plan.tables.flatMap(({ table, sides, isDone }) => {
    const old = before.get(table);
    const stays = (seat: 0 | 1): boolean =>
      sides[seat].length === 0 || sides[seat].some((pupil) => old!.sides[seat].includes(pupil));
    if (old && !dropped.includes(old.game) && stays(0) && stays(1)) return [{ table, game: old.game, sides }];
    return isDone ? [] : [{ table, game: newGame(), sides }];
  });
}
