import { between, type Random } from '../../base/random';
import type { Point } from '../map';

/** Knots along each side of the tile that the noise repeats. A power of two, so that a mask wraps it. */
const KNOTS = 16;

/** Smooth hills and hollows between −1 and 1, with knots `spacing` apart. */
export function noise(random: Random, spacing: number): (point: Point) => number {
  const heights: number[] = [];
  while (heights.length < KNOTS * KNOTS) heights.push(between(random, -1, 1));
  const at = (column: number, row: number): number =>
    heights[(row & (KNOTS - 1)) * KNOTS + (column & (KNOTS - 1))]!;
  return (point) => {
    // Turned by the angle of a 3-4-5 triangle, so that the rows of knots do not show on the sheet.
    const x = (0.8 * point[0] + 0.6 * point[1]) / spacing;
    const y = (0.8 * point[1] - 0.6 * point[0]) / spacing;
    const column = Math.floor(x);
    const row = Math.floor(y);
    const upper = eased(at(column, row), at(column + 1, row), x - column);
    const lower = eased(at(column, row + 1), at(column + 1, row + 1), x - column);
    return eased(upper, lower, y - row);
  };
}

function eased(from: number, to: number, share: number): number {
  return from + (to - from) * share * share * (3 - 2 * share);
}

/** Bends the plane. It never folds, and so no lines cross, while `depth` is under a quarter of `spacing`. */
export function warp(
  random: Random,
  { spacing, depth }: { spacing: number; depth: number },
): (point: Point) => Point {
  const across = noise(random, spacing);
  const down = noise(random, spacing);
  return (point) => {
    const x = point[0] + depth * across(point);
    return [x, point[1] + depth * down([x, point[1]])];
  };
}
