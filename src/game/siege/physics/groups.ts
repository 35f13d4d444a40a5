import type { Pose, Vector } from '../field';
import { extentsOf, isOnTable, type Extent, type Piece, type PlacedPiece } from '../pieces';

/** A castle, or one viking. It joins the world only when something comes near, so most of a flight costs nothing. */
export interface Group extends Extent {
  readonly pieces: readonly PlacedPiece[];
}

const AXES = [0, 1, 2] as const;

function groupOf(pieces: readonly PlacedPiece[]): Group {
  const extents = pieces.flatMap(({ kind, pose }) => extentsOf(kind, pose));
  const least = (axis: 0 | 1 | 2): number => Math.min(...extents.map(({ low }) => low[axis]));
  const most = (axis: 0 | 1 | 2): number => Math.max(...extents.map(({ high }) => high[axis]));
  return { pieces, low: [least(0), 0, least(2)], high: [most(0), most(1), most(2)] };
}

/** The order is fixed, since the order of bodies changes the result. */
export function groupsOf(pieces: readonly Piece[]): Group[] {
  const standing = pieces.filter(isOnTable).sort((a, b) => a.id - b.id);
  const castles = [0, 1].map((side) =>
    standing.filter(({ kind, home }) => kind !== 'viking' && home === side),
  );
  const vikings = standing.filter(({ kind }) => kind === 'viking').map((viking) => [viking]);
  return [...castles, ...vikings].filter((group) => group.length > 0).map(groupOf);
}

/** Does a point come within `margin` of a box in the next `seconds`, if it keeps its velocity? */
export function nears(
  { low, high }: Extent,
  at: Vector,
  velocity: Vector,
  seconds: number,
  margin: number,
): boolean {
  let [enters, leaves] = [0, seconds];
  for (const axis of AXES) {
    const speed = velocity[axis] || Number.EPSILON;
    const [a, b] = [(low[axis] - margin - at[axis]) / speed, (high[axis] + margin - at[axis]) / speed];
    enters = Math.max(enters, Math.min(a, b));
    leaves = Math.min(leaves, Math.max(a, b));
  }
  return enters <= leaves;
}

/** About how far a piece's corner has gone between two poses. */
export function shiftBetween(a: Pose, b: Pose): number {
  let [apart, same, opposite] = [0, 0, 0];
  for (const axis of AXES) apart = Math.max(apart, Math.abs(a.at[axis] - b.at[axis]));
  // A turn and its negative are the same turn.
  for (const part of [0, 1, 2, 3] as const) {
    same = Math.max(same, Math.abs(a.turn[part] - b.turn[part]));
    opposite = Math.max(opposite, Math.abs(a.turn[part] + b.turn[part]));
  }
  return Math.max(apart, 4 * Math.min(same, opposite));
}
