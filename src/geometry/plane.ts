import { clamp } from '../base/arithmetic';
import { SHEET, type Point, type Polygon, type Ring } from './map';
import { STEPS_PER_UNIT } from './tolerances';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const SHEET_BOX: Box = { left: 0, top: 0, right: SHEET.width, bottom: SHEET.height };

export function boxOf(points: readonly Point[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    left = Math.min(left, point[0]);
    top = Math.min(top, point[1]);
    right = Math.max(right, point[0]);
    bottom = Math.max(bottom, point[1]);
  }
  return { left, top, right, bottom };
}

export function boxesMeet(a: Box, b: Box, margin = 0): boolean {
  return (
    a.left - margin <= b.right &&
    b.left - margin <= a.right &&
    a.top - margin <= b.bottom &&
    b.top - margin <= a.bottom
  );
}

export function gapBetween(a: Box, b: Box): number {
  const across = Math.max(0, a.left - b.right, b.left - a.right);
  const down = Math.max(0, a.top - b.bottom, b.top - a.bottom);
  return Math.sqrt(across * across + down * down);
}

/** The part of the sheet within `margin` of a box. */
export function sheetAround(box: Box, margin: number): Box {
  return {
    left: Math.max(0, Math.floor(box.left - margin)),
    top: Math.max(0, Math.floor(box.top - margin)),
    right: Math.min(SHEET.width, Math.ceil(box.right + margin)),
    bottom: Math.min(SHEET.height, Math.ceil(box.bottom + margin)),
  };
}

export function rounded([x, y]: Point): Point {
  return [Math.round(x * STEPS_PER_UNIT) / STEPS_PER_UNIT, Math.round(y * STEPS_PER_UNIT) / STEPS_PER_UNIT];
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}

export function along(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function nearestOnSegment(point: Point, from: Point, to: Point): Point {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const share = ((point[0] - from[0]) * dx + (point[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  return along(from, to, clamp(share, 0, 1));
}

/** Where segment ab crosses segment cd, if it does. */
export function crossingOf(a: Point, b: Point, c: Point, d: Point): Point | null {
  const turn = (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0]);
  const onFirst = ((c[0] - a[0]) * (d[1] - c[1]) - (c[1] - a[1]) * (d[0] - c[0])) / turn;
  if (!(onFirst >= 0 && onFirst <= 1)) return null;
  const onSecond = ((c[0] - a[0]) * (b[1] - a[1]) - (c[1] - a[1]) * (b[0] - a[0])) / turn;
  return onSecond >= 0 && onSecond <= 1 ? along(a, b, onFirst) : null;
}

export function ringArea(ring: Ring): number {
  let twice = 0;
  for (let index = 1; index < ring.length; index++) {
    twice += ring[index - 1]![0] * ring[index]![1] - ring[index]![0] * ring[index - 1]![1];
  }
  return Math.abs(twice) / 2;
}

/** By the even-odd rule, so rings may be wound either way. */
export function polygonContains(polygon: Polygon, [x, y]: Point): boolean {
  let inside = false;
  for (const ring of polygon) {
    for (let index = 1; index < ring.length; index++) {
      const from = ring[index - 1]!;
      const to = ring[index]!;
      if (from[1] > y === to[1] > y) continue;
      if (x < from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0])) inside = !inside;
    }
  }
  return inside;
}

/** Positive for a ring that runs clockwise on the sheet. */
export function signedArea(ring: Ring): number {
  const [x, y] = ring[0]!;
  let twice = 0;
  for (let at = 1; at < ring.length; at++)
    twice += (ring[at - 1]![0] - x) * (ring[at]![1] - y) - (ring[at]![0] - x) * (ring[at - 1]![1] - y);
  return twice / 2;
}
