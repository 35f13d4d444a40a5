import type { Pupils } from '../class';
import type { LiveTable, Orders } from './orders';

/** Milliseconds after which it is another lesson, and a tablet may be at another desk or in other hands. */
export const LESSON_LASTS = 3 * 3_600_000;

/** Where a pupil's device is in a live class. */
export interface Place {
  readonly game: string;
  readonly round: number;
  /** When that round began or was last resumed, by the server's clock. */
  readonly since: number;
  readonly table: number;
  /** Both if the tablet is shared. */
  readonly seats: readonly (0 | 1)[];
  /** With one seat, the pupils whose tablet this may be. */
  readonly owners: Pupils;
}

export function placeAt(
  { round, resumedAt }: Orders,
  { game, table, sides }: LiveTable,
  seats: Place['seats'],
  before: Place | null = null,
): Place {
  const side = seats.length === 1 ? sides[seats[0]!] : [];
  const known = side.filter((pupil) => before?.owners.includes(pupil));
  return { game, round, since: resumedAt, table, seats, owners: known.length > 0 ? known : side };
}

/**
 * Where a device goes when its game is no longer one of the class's, or null if it has to ask. A shared tablet stays at
 * its table. A pupil's own goes where they go.
 */
export function nextPlace(orders: Orders, place: Place): Place | null {
  const { table, seats, owners, round, since } = place;
  if (orders.resumedAt - since > LESSON_LASTS) return null;
  if (seats.length === 2 || (owners.length === 0 && round === orders.round)) {
    const same = orders.tables.find((each) => each.table === table);
    return same ? placeAt(orders, same, seats) : null;
  }
  const found = orders.tables.flatMap((each) =>
    ([0, 1] as const)
      .filter((seat) => each.sides[seat].some((pupil) => owners.includes(pupil)))
      .map((seat) => placeAt(orders, each, [seat], place)),
  );
  return found.length === 1 ? found[0]! : null;
}
