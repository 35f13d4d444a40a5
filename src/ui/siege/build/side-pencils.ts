import type { Pencil } from '../../kit/pencils';
import { pencilOf, type Seated } from '../../shell/players';

/** A team's castle is drawn in the pencil of its first player. */
export function pencilsOf(table: Seated): [Pencil, Pencil] {
  const ofSide = (side: number): Pencil =>
    pencilOf(
      table,
      table.seats.findIndex((seat) => seat.side === side),
    );
  return [ofSide(0), ofSide(1)];
}
