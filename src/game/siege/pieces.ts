import type { Pose, Quaternion, Vector } from './field';

export type PieceKind = 'brick' | 'gate' | 'figure' | 'viking';

export interface Piece {
  /** Its index in the state's pieces. */
  readonly id: number;
  readonly kind: PieceKind;
  /** The side that it counts for; for a viking, the side that it marches on. */
  readonly owner: number;
  /** The base that it must stay on, which for a prisoner or an exchanged figure is not its owner's. */
  readonly home: number;
  /** Null while it is not on the table. */
  readonly pose: Pose | null;
}

export type PlacedPiece = Piece & { readonly pose: Pose };

export const isOnTable = (piece: Piece): piece is PlacedPiece => piece.pose !== null;

export interface Block {
  readonly middle: Vector;
  /** Half its size along each axis. */
  readonly half: Vector;
}

/** Each piece is made of blocks round its own middle. Unturned, bricks and the gate lie across the table. */
export const SHAPES: Record<PieceKind, readonly Block[]> = {
  brick: [{ middle: [0, 0, 0], half: [1, 1, 2] }],
  gate: [
    { middle: [0, -1, -3], half: [1, 2, 1] },
    { middle: [0, -1, 3], half: [1, 2, 1] },
    { middle: [0, 2, 0], half: [1, 1, 4] },
  ],
  figure: [{ middle: [0, 0, 0], half: [0.8, 1.8, 0.8] }],
  viking: [{ middle: [0, 0, 0], half: [0.9, 2, 0.9] }],
};

/** What each side builds with, in the order of building. */
export const KIT: readonly PieceKind[] = [
  'gate',
  ...Array<PieceKind>(14).fill('brick'),
  ...Array<PieceKind>(5).fill('figure'),
];

export const UNTURNED: Quaternion = [0, 0, 0, 1];

export function rotated([x, y, z, w]: Quaternion, [a, b, c]: Vector): Vector {
  const [p, q, r] = [2 * (y * c - z * b), 2 * (z * a - x * c), 2 * (x * b - y * a)];
  return [a + w * p + y * r - z * q, b + w * q + z * p - x * r, c + w * r + x * q - y * p];
}

/** A box along the table's axes. */
export interface Extent {
  readonly low: Vector;
  readonly high: Vector;
}

const AXES = [0, 1, 2] as const;
const along = (value: (axis: 0 | 1 | 2) => number): Vector => [value(0), value(1), value(2)];

/** The extent of each of a piece's blocks. */
export function extentsOf(kind: PieceKind, { at, turn }: Pose): Extent[] {
  return SHAPES[kind].map(({ middle, half }) => {
    const centre = rotated(turn, middle);
    const edges = AXES.map((edge) =>
      rotated(
        turn,
        along((axis) => (axis === edge ? half[axis] : 0)),
      ),
    );
    const reach = along((axis) => edges.reduce((total, edge) => total + Math.abs(edge[axis]), 0));
    return {
      low: along((axis) => at[axis] + centre[axis] - reach[axis]),
      high: along((axis) => at[axis] + centre[axis] + reach[axis]),
    };
  });
}

/** The clear space between two boxes along an axis; negative where they overlap. */
export function gapOn(axis: 0 | 1 | 2, a: Extent, b: Extent): number {
  return Math.max(a.low[axis] - b.high[axis], b.low[axis] - a.high[axis]);
}

/** The cosine of 15°, past which a figure leans and counts as fallen. */
const UPRIGHT = 0.9659258262890683;
/** The cosine of 2°, within which a face is flat enough to build on. */
const LEVEL = 0.9994;

export const leans = ({ turn }: Pose): boolean => rotated(turn, [0, 1, 0])[1] < UPRIGHT;

export function liesFlat({ turn }: Pose): boolean {
  return AXES.some(
    (edge) =>
      Math.abs(
        rotated(
          turn,
          along((axis) => Number(axis === edge)),
        )[1],
      ) > LEVEL,
  );
}

/** The cosine of 5°, within which a piece is still in line with the grid. */
const IN_LINE = 0.9962;

export function isSquare({ turn }: Pose): boolean {
  return AXES.every((edge) =>
    rotated(
      turn,
      along((axis) => Number(axis === edge)),
    ).some((part) => Math.abs(part) > IN_LINE),
  );
}
