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

/** A table keeps its game for as long as somebody stays on each of its sides, unless that game is `givenUp`. */
export function tablesFor(
  plan: Plan,
  orders: Orders,
  givenUp: ReadonlySet<string>,
  newGame: () => string,
): LiveTable[] {
  const isSameRound = plan.round === orders.round && plan.lesson === orders.lesson;
  const before = new Map((isSameRound ? orders.tables : []).map((each) => [each.table, each]));
  return plan.tables.flatMap(({ table, sides, isDone }) => {
    const old = before.get(table);
    const stays = (seat: 0 | 1): boolean =>
      sides[seat].length === 0 || sides[seat].some((pupil) => old!.sides[seat].includes(pupil));
    if (old && !givenUp.has(old.game) && stays(0) && stays(1)) return [{ table, game: old.game, sides }];
    return isDone ? [] : [{ table, game: newGame(), sides }];
  });
}
