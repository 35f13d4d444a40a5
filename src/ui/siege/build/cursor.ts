import { clamp } from '../../../base/arithmetic';
import {
  FOOTPRINTS,
  LIES,
  placed,
  placementsOf,
  type Lie,
  type Placement,
} from '../../../game/siege/building';
import { COLUMNS, ROWS } from '../../../game/siege/field';
import type { Piece, PieceKind } from '../../../game/siege/pieces';

export type Cell = Pick<Placement, 'column' | 'row'>;

export const liesOf = (kind: PieceKind): Lie[] => LIES.filter((lie) => FOOTPRINTS[kind][lie]);

/** The nearest placement that the kind of piece can have on the grid. */
export function fitted(kind: PieceKind, { column, row, lie: wanted }: Placement): Placement {
  const lie = FOOTPRINTS[kind][wanted] ? wanted : 'across';
  const [columns, rows] = FOOTPRINTS[kind][lie] ?? [1, 1];
  return { column: clamp(column, 0, COLUMNS - columns), row: clamp(row, 0, ROWS - rows), lie };
}

/** A long piece is held near its middle. */
export function heldOver(kind: PieceKind, { column, row }: Cell, lie: Lie): Placement {
  const [columns, rows] = FOOTPRINTS[kind][lie] ?? [1, 1];
  return fitted(kind, { column: column - ((columns - 1) >> 1), row: row - ((rows - 1) >> 1), lie });
}

export function turned(kind: PieceKind, placement: Placement): Placement {
  const lies = liesOf(kind);
  return fitted(kind, { ...placement, lie: lies[(lies.indexOf(placement.lie) + 1) % lies.length]! });
}

/** Clockwise, as the base is seen before the view is turned. */
const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
// prettier-ignore
const STEPS = [[0, -1], [1, 0], [0, 1], [-1, 0]] as const;

/** One cell on in the direction that an arrow key points on the screen, or null for any other key. */
export function stepped(placement: Placement, key: string, turn: number): Placement | null {
  if (!ARROWS.includes(key)) return null;
  const [columns, rows] = STEPS.at((ARROWS.indexOf(key) + turn) % STEPS.length)!;
  return { ...placement, column: placement.column + columns, row: placement.row + rows };
}

/** Every cell where a figure may stand. */
export function spotsFor(figure: Piece, pieces: readonly Piece[]): Placement[] {
  return placementsOf(figure.kind).filter((placement) => placed(figure, placement, pieces).ok);
}
