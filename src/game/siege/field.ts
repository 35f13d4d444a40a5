// Lengths are in centimetres. x runs from side 0's base to side 1's, y is up, and z runs across the table.

export type Vector = readonly [x: number, y: number, z: number];
export type Quaternion = readonly [x: number, y: number, z: number, w: number];

export interface Pose {
  /** The middle of the piece's bounding box. */
  readonly at: Vector;
  readonly turn: Quaternion;
}

export const DISTANCE_UNIT = 4;
export const BALL_RADIUS = 1.2;
/** The building grid. Row 0 faces the enemy, and column 0 is on the builder's left. */
export const CELL = 2;
export const COLUMNS = 14;
export const ROWS = 8;
export const BASE = { width: COLUMNS * CELL, depth: ROWS * CELL, height: 1 } as const;
export const BASES_APART = 150;

/** 1 if the side shoots towards +x, else -1. */
export const forwardOf = (side: number): number => (side === 0 ? 1 : -1);

/** A point on the table, `ahead` of the middle of a side's base and to its `right`, as seen from behind it. */
export function fromBase(side: number, ahead: number, height: number, right: number): Vector {
  const forward = forwardOf(side);
  return [forward * (ahead - BASES_APART / 2), height, forward * right + 0];
}

/** The reverse of `fromBase`. */
export function toBase(side: number, [x, y, z]: Vector): [ahead: number, height: number, right: number] {
  const forward = forwardOf(side);
  return [forward * x + BASES_APART / 2, y, forward * z + 0];
}

/** How far to the right of a base's middle the middle of a column is. */
export const rightOfColumn = (column: number): number => (column + 0.5) * CELL - BASE.width / 2;

/** The cell of a side's building grid that a point is in. Level 0 rests on the base. */
export function cellAt(side: number, point: Vector): Record<'column' | 'row' | 'level', number> {
  const [ahead, height, right] = toBase(side, point);
  return {
    column: Math.floor((right + BASE.width / 2) / CELL),
    row: Math.floor((BASE.depth / 2 - ahead) / CELL),
    level: Math.floor((height - BASE.height) / CELL),
  };
}

export interface Expansions {
  readonly volcano: boolean;
  readonly vikings: boolean;
}

export const VOLCANO = { radius: 9, height: 8 } as const;
/** It lies across the table. */
export const SHIP = { length: 22, beam: 7, height: 4 } as const;

/** Where the volcano and the ship stand on the line between the bases, or null for one that is not in play. */
export function sceneryOf({ volcano, vikings }: Expansions): { volcano: Vector | null; ship: Vector | null } {
  const aside = volcano && vikings ? 12 : 0;
  return { volcano: volcano ? [0, 0, -aside] : null, ship: vikings ? [0, 0, aside] : null };
}

/** A kilometre: no shot throws a piece anywhere near so far. */
const FURTHEST = 100_000;
/** Poses may have been rounded. */
const ROUNDING = 0.01;

/** Could physics have left a piece so? */
export function isPossible({ at, turn }: Pose): boolean {
  const squaredLength = turn.reduce((total, part) => total + part * part, 0);
  return at.every((value) => Math.abs(value) <= FURTHEST) && Math.abs(squaredLength - 1) < ROUNDING;
}
