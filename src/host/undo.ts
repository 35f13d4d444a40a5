import { redo, stateOf } from '../game/match/match';
import { peopleAt, type Table } from '../game/match/table';
import type { Definition, GameTypes, MatchOf } from './definition';

/** How long the log would be, and which of the seats that asked has the right to it. */
export interface Winding {
  readonly moves: number;
  readonly seat: number;
}

/** The one of `seats` whose move an action is. A move by the whole table is anybody's. */
function ownerOf<G extends GameTypes>(
  definition: Definition<G>,
  state: G['state'],
  action: G['action'] | undefined,
  seats: readonly number[],
): number | undefined {
  if (!action || !definition.authorOf) return undefined;
  const author = definition.authorOf(state, action);
  return seats.find((seat) => author === null || seat === author);
}

/** Undo goes back to before the last move by one of `seats`. A computer would only move again, so its replies go too. */
export function undoFor<G extends GameTypes>(
  definition: Definition<G>,
  { setup, log, states }: MatchOf<G>,
  seats: readonly number[],
): Winding | null {
  if (setup.table.undo === 'off') return null;
  for (let moves = log.length - 1; moves >= 0; moves--) {
    const seat = ownerOf(definition, states[moves], log[moves], seats);
    if (seat !== undefined) return { moves, seat };
  }
  return null;
}

/** Redo plays a person's move again, with the computers' replies to it. */
export function redoFor<G extends GameTypes>(
  definition: Definition<G>,
  match: MatchOf<G>,
  seats: readonly number[],
): Winding | null {
  const { table } = match.setup;
  const nextOwner = (now: MatchOf<G>, among: readonly number[]): number | undefined =>
    ownerOf(definition, stateOf(now), now.undone[0], among);
  const seat = nextOwner(match, seats);
  if (table.undo === 'off' || seat === undefined) return null;
  let now = redo(definition.rules, match);
  for (let left = now.undone.length; left > 0 && nextOwner(now, peopleAt(table)) === undefined; left--)
    now = redo(definition.rules, now);
  return { moves: now.log.length, seat };
}

/** Who must allow an undo by consent: the first opponent after `seat` who is a person. A computer always agrees. */
export function undoJudge(table: Table, seat: number): number | undefined {
  if (table.undo !== 'consent') return undefined;
  const opponents = peopleAt(table).filter((other) => table.seats[other]!.side !== table.seats[seat]!.side);
  return opponents.find((other) => other > seat) ?? opponents[0];
}
