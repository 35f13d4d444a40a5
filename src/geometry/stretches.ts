import { nearestOnLine, type Line } from './line';
import type { Country, MultiPolygon, Point } from './map';
import { perCountry } from './picking';
import { along, boxesMeet, boxOf, crossingOf, distance, gapBetween, type Box } from './plane';

/** Edges in a stretch. Measuring looks only at those whose boxes are close, so thousands of points cost little. */
const EDGES = 16;
/** Outlines are compared at points this many times their allowed distance apart. */
const PROBE_SPACING = 0.5;

interface Stretch {
  readonly line: Line;
  readonly box: Box;
}

/** All the rings of a shape, in short lengths. */
export type Stretches = readonly Stretch[];

export function stretchesOf(polygons: MultiPolygon): Stretches {
  return polygons.flat().flatMap((ring) =>
    Array.from({ length: Math.ceil((ring.length - 1) / EDGES) }, (_, index) => {
      const line = ring.slice(index * EDGES, (index + 1) * EDGES + 1);
      return { line, box: boxOf(line) };
    }),
  );
}

export const stretchesRound = perCountry((country: Country) => stretchesOf(country.polygons));

export const stretchesIn = (outline: Stretches, box: Box, margin = 0): Stretches =>
  outline.filter((stretch) => boxesMeet(stretch.box, box, margin));

/** The nearest point of an outline, if one is within reach. */
export function nearestOn(outline: Stretches, point: Point, reach = Infinity): Point | null {
  const spot = boxOf([point]);
  let [nearest, least]: [Point | null, number] = [null, reach];
  for (const { line, box } of outline) {
    if (!boxesMeet(box, spot, least)) continue;
    const candidate = nearestOnLine(point, line);
    if (distance(point, candidate) <= least) [nearest, least] = [candidate, distance(point, candidate)];
  }
  return nearest;
}

/** Where a straight line crosses an outline, in order from its start. */
export function crossingsOn(outline: Stretches, from: Point, to: Point): Point[] {
  const crossings: Point[] = [];
  for (const { line } of stretchesIn(outline, boxOf([from, to]))) {
    for (let index = 1; index < line.length; index++) {
      const crossing = crossingOf(from, to, line[index - 1]!, line[index]!);
      if (crossing) crossings.push(crossing);
    }
  }
  return crossings.sort((a, b) => distance(from, a) - distance(from, b));
}

/** The point of each outline that is nearest to the other. They are taken not to cross. */
export function closestBetween(a: Stretches, b: Stretches): readonly [Point, Point] {
  let closest: readonly [Point, Point] = [a[0]!.line[0]!, b[0]!.line[0]!];
  const consider = (onA: Point, onB: Point): void => {
    if (distance(onA, onB) < distance(...closest)) closest = [onA, onB];
  };
  // The first points alone give a bound that rules out nearly every pair of stretches.
  for (const { line } of a) consider(line[0]!, closest[1]);
  for (const { line } of b) consider(closest[0], line[0]!);
  for (const one of a) {
    for (const other of b) {
      if (gapBetween(one.box, other.box) >= distance(...closest)) continue;
      for (const point of one.line) consider(point, nearestOnLine(point, other.line));
      for (const point of other.line) consider(nearestOnLine(point, one.line), point);
    }
  }
  return closest;
}

/** How much of one outline has the other within `reach`. Measuring stops at `enough`. */
export function lengthBeside(outline: Stretches, other: Stretches, reach: number, enough: number): number {
  let beside = 0;
  for (const { line, box } of outline) {
    const close = stretchesIn(other, box, reach);
    for (let index = 1; index < line.length && close.length > 0; index++) {
      const [from, to] = [line[index - 1]!, line[index]!];
      const closer = stretchesIn(close, boxOf([from, to]), reach);
      const length = distance(from, to);
      const steps = closer.length > 0 ? Math.ceil(length / (PROBE_SPACING * reach)) : 0;
      for (let step = 0; step < steps; step++) {
        const probe = along(from, to, (step + 0.5) / steps);
        const nearest = nearestOn(closer, probe);
        const away = distance(probe, nearest!);
        if (away <= reach) beside += length / steps;
        else step += Math.floor(((away - reach) * steps) / length);
        if (beside >= enough) return enough;
      }
    }
  }
  return beside;
}
