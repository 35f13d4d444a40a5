import { lengthOf, nearestOnLine, type Line } from './line';
import type { Country, Point, Ring } from './map';
import { boxesMeet, boxOf, distance, nearestOnSegment, polygonContains } from './plane';
import { grown, piecesOf, polygonOf, regionOf } from './region';
import { crossingsOn, stretchesOf } from './stretches';
import { FLOAT_NOISE, type Finger } from './tolerances';

/** The way round keeps this share of a gap from the hole: clear of any wobble, yet leaving only a strip. */
const BANK = 1 / 3;

/**
 * One line to a lake or an enclave cannot divide the country round it, but two can. If both lines end at the same
 * hole, they become one that runs along its bank.
 */
export function joinedAtHole(
  countries: readonly Country[],
  a: Line,
  b: Line,
  finger: Finger,
): Point[] | null {
  const endingAt = (hole: Ring, line: Line): Line | undefined =>
    [line, line.toReversed()].find((way) => {
      const end = way.at(-1)!;
      return polygonContains([hole], end) || distance(end, nearestOnLine(end, hole)) <= finger.reach;
    });
  for (const hole of countries.flatMap(({ polygons }) => polygons.flatMap((rings) => rings.slice(1)))) {
    if (![a, b].every((line) => boxesMeet(boxOf(line), boxOf(hole), finger.reach))) continue;
    const [first, second] = [endingAt(hole, a), endingAt(hole, b)];
    const [around] = first && second ? piecesOf(grown(regionOf([[hole]]), BANK * finger.gap)) : [];
    if (!first || !second || !around) continue;
    const bank = polygonOf(around)[0]!;
    const [inward, outward] = [upTo(bank, first), upTo(bank, second).reverse()];
    if (!inward.length || !outward.length) continue;
    return [...inward, ...wayRound(bank, inward.at(-1)!, outward[0]!), ...outward];
  }
  return null;
}

/** A line as far as a ring, or carried on to it. Nothing, if it starts inside. */
function upTo(ring: Ring, line: Line): Point[] {
  if (polygonContains([ring], line[0]!)) return [];
  const outline = stretchesOf([[ring]]);
  for (let index = 1; index < line.length; index++) {
    const [crossing] = crossingsOn(outline, line[index - 1]!, line[index]!);
    if (crossing) return [...line.slice(0, index), crossing];
  }
  return [...line, nearestOnLine(line.at(-1)!, ring)];
}

/** The corners of a ring between two points on it, the shorter way. */
function wayRound(ring: Ring, from: Point, to: Point): Point[] {
  const ways = [ring, ring.toReversed()].map((way) => {
    const corners = way.slice(1);
    const cornerAfter = (point: Point): number =>
      corners.findIndex(
        (corner, index) => distance(point, nearestOnSegment(point, way[index]!, corner)) < FLOAT_NOISE,
      );
    const [first, last] = [cornerAfter(from), cornerAfter(to)];
    return [...corners, ...corners].slice(first, last < first ? last + corners.length : last);
  });
  return ways.sort((a, b) => lengthOf([from, ...a, to]) - lengthOf([from, ...b, to]))[0]!;
}
