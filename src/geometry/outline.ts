import clipping from 'polygon-clipping';
import { indexOfBoxes } from './boxes';
import { lengthOf } from './line';
import type { MultiPolygon, Point, Polygon, Ring } from './map';
import { boxesMeet, boxOf, distance, nearestOnSegment, ringArea, rounded } from './plane';
import { stretchesOf } from './stretches';
import { FLOAT_NOISE, HAIRLINE, ROUNDING } from './tolerances';

/** With fewer parts than this, merging them all is quick. */
const MANY_PARTS = 100;

/** The union of finished shapes. A part that the library cannot merge is kept as it is, beside the rest. */
export function unionOf(shapes: readonly MultiPolygon[]): MultiPolygon {
  const outlined = shapes.map((polygons) => polygons.filter((polygon) => (polygon[0]?.length ?? 0) > 3));
  const islands = islandsAmong(outlined);
  return [...merged(stitched(outlined.flat().filter((part) => !islands.has(part)))), ...islands];
}

/** The parts that no other shape's outline comes near. They need no merging, and may be tens of thousands. */
function islandsAmong(shapes: readonly MultiPolygon[]): Set<Polygon> {
  if (shapes.flat().length < MANY_PARTS) return new Set();
  const outlines = shapes.flatMap((polygons, owner) =>
    stretchesOf(polygons).map(({ box }) => ({ box, owner })),
  );
  const index = indexOfBoxes(outlines.map(({ box }) => box));
  const isIsland = ([outline]: Polygon, owner: number): boolean => {
    const { left, top, right, bottom } = boxOf(outline!);
    const isForeign = (at: number): boolean => outlines[at]!.owner !== owner;
    return (
      index.search(left - ROUNDING, top - ROUNDING, right + ROUNDING, bottom + ROUNDING, isForeign).length ===
      0
    );
  };
  return new Set(shapes.flatMap((polygons, owner) => polygons.filter((part) => isIsland(part, owner))));
}

function merged(parts: MultiPolygon): MultiPolygon {
  const whole = attemptUnion(parts);
  if (whole) return whole;
  let joined: MultiPolygon = [];
  const apart: Polygon[] = [];
  for (const part of parts) {
    const next = attemptUnion([...joined, part]);
    if (next) joined = next;
    else apart.push(part);
  }
  return [...joined, ...apart];
}

function attemptUnion(parts: MultiPolygon): MultiPolygon | null {
  try {
    return clipping
      .union(parts as clipping.MultiPolygon)
      .map((polygon) => polygon.filter((ring, index) => index === 0 || !isCrack(ring)))
      .map((polygon) => polygon.map((ring) => ring.map(rounded)));
  } catch {
    // The library throws when floating point cannot order two nearly parallel edges.
    return null;
  }
}

function isCrack(ring: Ring): boolean {
  return ringArea(ring) < (HAIRLINE * lengthOf(ring)) / 2;
}

/**
 * A corner that lies on a neighbour's edge is rounded to just beside it. Giving the neighbour that corner
 * too makes their border one line, where it would be a crack that gets inked as coast.
 */
function stitched(parts: MultiPolygon): MultiPolygon {
  const outlines = parts.map((polygon) => {
    const rings = polygon.map((ring) => ring.map(rounded));
    const corners = rings.flat();
    return { rings, corners, box: boxOf(corners) };
  });
  return outlines.map((outline) => {
    const strangers = outlines
      .filter((other) => other !== outline && boxesMeet(other.box, outline.box, ROUNDING))
      .flatMap((other) => other.corners)
      .sort((a, b) => a[0] - b[0]);
    return outline.rings.map((ring) =>
      ring.flatMap((to, index) => (index === 0 ? [to] : [...cornersOn(ring[index - 1]!, to, strangers), to])),
    );
  });
}

/** The corners, given from left to right, that lie along an edge, in the edge's own order. */
function cornersOn(from: Point, to: Point, corners: readonly Point[]): Point[] {
  const left = Math.min(from[0], to[0]) - ROUNDING;
  const right = Math.max(from[0], to[0]) + ROUNDING;
  let [first, last] = [0, corners.length];
  while (first < last) {
    const middle = (first + last) >> 1;
    if (corners[middle]![0] < left) first = middle + 1;
    else last = middle;
  }
  const found: Point[] = [];
  for (let index = first; index < corners.length && corners[index]![0] <= right; index++) {
    const corner = corners[index]!;
    const foot = nearestOnSegment(corner, from, to);
    const isBetween = distance(foot, from) > FLOAT_NOISE && distance(foot, to) > FLOAT_NOISE;
    if (isBetween && distance(corner, foot) <= ROUNDING) found.push(corner);
  }
  return found.sort((a, b) => distance(from, a) - distance(from, b));
}
