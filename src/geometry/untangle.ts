import { SHEET, type Point, type Polygon } from './map';
import { distance, nearestOnSegment } from './plane';
import { ROUNDING, STEPS_PER_UNIT } from './tolerances';

/** Tangles are mended one at a time. An outline that clipping has made never has nearly so many. */
const MAX_MENDS = 200;
/** How far a corner may be moved, in hundredths, the shortest first. */
const NUDGES = [-2, -1, 0, 1, 2]
  .flatMap((across, _, all) => all.map((down): Point => [across, down]))
  .sort((a, b) => distance(a, [0, 0]) - distance(b, [0, 0]))
  .slice(1);

/** A corner of a ring in whole hundredths, which also stands for the edge that leaves it. */
interface Corner {
  at: Point;
  before: Corner;
  after: Corner;
  isGone: boolean;
}

/**
 * A polygon whose rings neither cross nor touch. Clipping rounds each crossing to a hundredth, which can put it
 * on the wrong side of a corner just beside it. That corner is dropped or nudged, and nothing else moves.
 */
export function untangled(polygon: Polygon): Polygon {
  const rings = polygon.map(linked);
  const corners = rings.flat();
  const tangled = tangledAmong(corners);
  if (tangled.length === 0) return polygon;
  for (let mends = 0; mends < MAX_MENDS && tangled.length > 0; mends++) {
    const [one, other] = tangled.shift()!;
    if (one.isGone || other.isGone || !clash(one, other)) continue;
    const suspects = [one, one.after, other, other.after];
    const mended =
      suspects.find((corner) => drop(corner, corners)) ?? suspects.find((corner) => nudge(corner, corners));
    if (mended) tangled.push(...tangledAmong(corners.filter(({ isGone }) => !isGone)));
  }
  return rings
    .map((ring) => ring.filter(({ isGone }) => !isGone))
    .map((ring) => [...ring, ring[0]!].map(({ at }) => [at[0] / STEPS_PER_UNIT, at[1] / STEPS_PER_UNIT]));
}

function linked(ring: readonly Point[]): Corner[] {
  const corners = ring.slice(0, -1).map(
    ([x, y]) =>
      ({
        at: [Math.round(x * STEPS_PER_UNIT), Math.round(y * STEPS_PER_UNIT)],
        isGone: false,
      }) as unknown as Corner,
  );
  corners.forEach((corner, index) => join(corners.at(index - 1)!, corner));
  return corners;
}

function join(first: Corner, second: Corner): void {
  [first.after, second.before] = [second, first];
}

/** Each edge is compared with those that start before it ends, going from left to right. */
function tangledAmong(corners: readonly Corner[]): [Corner, Corner][] {
  const edges = corners
    .map((corner) => ({ corner, left: Math.min(corner.at[0], corner.after.at[0]) }))
    .sort((a, b) => a.left - b.left);
  const pairs: [Corner, Corner][] = [];
  edges.forEach(({ corner }, index) => {
    const right = Math.max(corner.at[0], corner.after.at[0]);
    while (++index < edges.length && edges[index]!.left <= right)
      if (clash(corner, edges[index]!.corner)) pairs.push([corner, edges[index]!.corner]);
  });
  return pairs;
}

function sideOf({ at: from, after: { at: to } }: Corner, point: Point): number {
  return Math.sign((to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]));
}

function clash(a: Corner, b: Corner): boolean {
  if (a.after === b || b.after === a) return foldsBack(a.after === b ? b : a);
  for (let axis = 0; axis < 2; axis++) {
    const [a1, a2, b1, b2] = [a.at[axis]!, a.after.at[axis]!, b.at[axis]!, b.after.at[axis]!];
    if (Math.max(a1, a2) < Math.min(b1, b2) || Math.max(b1, b2) < Math.min(a1, a2)) return false;
  }
  return sideOf(a, b.at) * sideOf(a, b.after.at) <= 0 && sideOf(b, a.at) * sideOf(b, a.after.at) <= 0;
}

function foldsBack({ before, at, after }: Corner): boolean {
  const onward =
    (at[0] - before.at[0]) * (after.at[0] - at[0]) + (at[1] - before.at[1]) * (after.at[1] - at[1]);
  return onward <= 0 && sideOf(before, after.at) === 0;
}

function clashesOf(edges: readonly Corner[], corners: readonly Corner[]): number {
  let count = 0;
  for (const other of corners) {
    for (const edge of edges) if (other !== edge && !other.isGone && clash(edge, other)) count++;
  }
  return count;
}

/** Drops a corner that adds no width to its ring, if that leaves no more tangles. */
function drop(corner: Corner, corners: readonly Corner[]): boolean {
  const { before, at, after } = corner;
  const offLine = (point: Point, from: Point, to: Point): number =>
    distance(point, nearestOnSegment(point, from, to));
  const width = Math.min(
    offLine(at, before.at, after.at),
    offLine(before.at, at, after.at),
    offLine(after.at, at, before.at),
  );
  if (width > ROUNDING * STEPS_PER_UNIT || after.after === before) return false;
  const was = clashesOf([before, corner], corners);
  join(before, after);
  corner.isGone = true;
  if (clashesOf([before], corners) < was) return true;
  join(before, corner);
  join(corner, after);
  return (corner.isGone = false);
}

function nudge(corner: Corner, corners: readonly Corner[]): boolean {
  const { before, at } = corner;
  const was = clashesOf([before, corner], corners);
  for (const [across, down] of NUDGES) {
    corner.at = [at[0] + across, at[1] + down];
    const isOnSheet =
      Math.min(...corner.at) >= 0 &&
      corner.at[0] <= SHEET.width * STEPS_PER_UNIT &&
      corner.at[1] <= SHEET.height * STEPS_PER_UNIT;
    if (isOnSheet && clashesOf([before, corner], corners) < was) return true;
  }
  corner.at = at;
  return false;
}
