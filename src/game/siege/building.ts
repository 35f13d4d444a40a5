import { accept, refuse, type Outcome } from '../../base/outcome';
import {
  BASE,
  CELL,
  COLUMNS,
  DISTANCE_UNIT,
  forwardOf,
  fromBase,
  ROWS,
  type Pose,
  type Quaternion,
} from './field';
import {
  extentsOf,
  gapOn,
  isOnTable,
  KIT,
  liesFlat,
  UNTURNED,
  type Piece,
  type PieceKind,
  type PlacedPiece,
} from './pieces';
import { contactsOf, hasFooting, overlapsFromAbove, toppling, TOUCHING } from './support';

export const LIES = ['across', 'along', 'upright'] as const;
export type Lie = (typeof LIES)[number];

/** The front left cell that a piece covers, and how it is turned. It is lowered from above until it rests. */
export interface Placement {
  readonly column: number;
  readonly row: number;
  readonly lie: Lie;
}

export type BuildingRefusal =
  'off-base' | 'bad-lie' | 'too-high' | 'on-figure' | 'not-flat' | 'topples' | 'too-close' | 'in-front';

/** Above the base. */
const MAX_HEIGHT = 20;

const HALF = Math.SQRT1_2;
const TURNS: Record<Lie, Quaternion> = {
  across: UNTURNED,
  along: [0, HALF, 0, HALF],
  upright: [HALF, 0, 0, HALF],
};

/** The columns and rows that each piece covers, in each way that it may lie. */
export const FOOTPRINTS: Record<PieceKind, Partial<Record<Lie, readonly [columns: number, rows: number]>>> = {
  brick: { across: [2, 1], along: [1, 2], upright: [1, 1] },
  gate: { across: [4, 1], along: [1, 4] },
  figure: { across: [1, 1] },
  viking: {},
};

/** Where a piece comes to rest, legal or not, or null if it cannot lie that way. */
export function loweredPose(
  kind: PieceKind,
  side: number,
  { column, row, lie }: Placement,
  others: readonly PlacedPiece[],
): Pose | null {
  const footprint = FOOTPRINTS[kind][lie];
  if (!footprint) return null;
  const ahead = BASE.depth / 2 - (row + footprint[1] / 2) * CELL;
  const right = (column + footprint[0] / 2) * CELL - BASE.width / 2;
  const turn = TURNS[lie];
  const below = others.flatMap((other) => extentsOf(other.kind, other.pose));
  const heights = extentsOf(kind, { at: fromBase(side, ahead, 0, right), turn }).map((block) => {
    const tops = below.filter((under) => overlapsFromAbove(block, under)).map(({ high }) => high[1]);
    return Math.max(BASE.height, ...tops) - block.low[1];
  });
  return { at: fromBase(side, ahead, Math.round(Math.max(...heights) * 1000) / 1000, right), turn };
}

/** A figure on the base itself stands behind or beside the bricks, at least one distance unit from the nearest. */
function faultOnGround(figure: PlacedPiece, others: readonly PlacedPiece[]): BuildingRefusal | null {
  const [body] = extentsOf(figure.kind, figure.pose);
  const walls = others
    .filter(({ kind }) => kind !== 'figure')
    .flatMap(({ kind, pose }) => extentsOf(kind, pose));
  const squaredGap = (wall: (typeof walls)[number]): number =>
    Math.max(0, gapOn(0, body!, wall)) ** 2 + Math.max(0, gapOn(2, body!, wall)) ** 2;
  if (walls.some((wall) => squaredGap(wall) < (DISTANCE_UNIT - TOUCHING) ** 2)) return 'too-close';
  const forward = forwardOf(figure.home);
  const isAheadOf = ({ low, high }: (typeof walls)[number]): boolean =>
    forward * figure.pose.at[0] > Math.max(forward * low[0], forward * high[0]);
  return walls.length > 0 && walls.every(isAheadOf) ? 'in-front' : null;
}

/** What stands on a side's base, whoever owns it. */
export const onBase = (pieces: readonly Piece[], side: number): PlacedPiece[] =>
  pieces.filter(isOnTable).filter(({ kind, home }) => kind !== 'viking' && home === side);

/** Puts a piece on the base `piece.home`, by the building rules. It is first taken from wherever it was among `pieces`. */
export function placed(
  piece: Piece,
  placement: Placement,
  pieces: readonly Piece[],
): Outcome<PlacedPiece, BuildingRefusal> {
  const before = onBase(pieces, piece.home);
  const others = before.filter(({ id }) => id !== piece.id);
  const pose = loweredPose(piece.kind, piece.home, placement, others);
  if (!pose) return refuse('bad-lie');
  const { column, row, lie } = placement;
  const [columns, rows] = FOOTPRINTS[piece.kind][lie]!;
  const isOnGrid = Number.isInteger(column) && Number.isInteger(row) && Math.min(column, row) >= 0;
  if (!isOnGrid || column + columns > COLUMNS || row + rows > ROWS) return refuse('off-base');
  const standing = { ...piece, pose };
  if (extentsOf(piece.kind, pose).some(({ high }) => high[1] > BASE.height + MAX_HEIGHT + TOUCHING))
    return refuse('too-high');
  const supports = contactsOf(standing, others).flatMap(({ on }) => on ?? []);
  if (supports.some(({ kind }) => kind === 'figure')) return refuse('on-figure');
  if (supports.some((support) => !liesFlat(support.pose))) return refuse('not-flat');
  if (!hasFooting(standing, supports)) return refuse('topples');
  // After a shot, pieces may lie in ways that `toppling` takes for unstable, so only pieces that it newly lists count.
  // Those include any that the moved piece was holding down in its old place.
  const shaky = toppling(before).filter((id) => id !== piece.id);
  if (toppling([...others, standing]).some((id) => !shaky.includes(id))) return refuse('topples');
  const fault = piece.kind === 'figure' && supports.length === 0 ? faultOnGround(standing, others) : null;
  return fault ? refuse(fault) : accept(standing);
}

/** A castle's pieces in the order in which they were put down. */
export type Castle = readonly (Placement & { readonly kind: PieceKind })[];

export function kitOf(side: number): Piece[] {
  return KIT.map((kind, index) => ({
    id: side * KIT.length + index,
    kind,
    owner: side,
    home: side,
    pose: null,
  }));
}

/**
 * A side's kit with a castle built from it, finished or not. Figures go last, as their distance from the
 * bricks is checked.
 */
export function built(
  side: number,
  castle: Castle,
): Outcome<Piece[], BuildingRefusal | 'none-left' | 'walls-first'> {
  const pieces = kitOf(side);
  for (const { kind, ...placement } of castle) {
    const index = pieces.findIndex((piece) => piece.kind === kind && !piece.pose);
    if (index < 0) return refuse('none-left');
    if (kind === 'figure' && pieces.some((piece) => piece.kind !== 'figure' && !piece.pose))
      return refuse('walls-first');
    const piece = placed(pieces[index]!, placement, pieces);
    if (!piece.ok) return piece;
    pieces[index] = piece.value;
  }
  return accept(pieces);
}

/** Every way to put a kind of piece on the grid, the back rows first. */
export function placementsOf(kind: PieceKind): Placement[] {
  return LIES.flatMap((lie) => {
    const [columns, rows] = FOOTPRINTS[kind][lie] ?? [COLUMNS + 1, ROWS + 1];
    const across = COLUMNS - columns + 1;
    return Array.from({ length: across * (ROWS - rows + 1) }, (_, cell) => ({
      column: cell % across,
      row: ROWS - rows - Math.floor(cell / across),
      lie,
    }));
  });
}
