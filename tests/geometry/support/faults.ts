import { SHEET, type Country, type Point, type Ring } from '../../../src/geometry/map';
import { countryBox } from '../../../src/geometry/picking';
import { along, boxesMeet, boxOf, distance, polygonContains } from '../../../src/geometry/plane';
import { fingerAt, TOUCH } from '../../../src/geometry/tolerances';
import { tanglesIn } from './simple';

/** These checks use point probes alone, and none of the clipping that made the country. */
const PROBE_SPACING = 1;
/** Further from an outline than rounding can move it. */
const PROBE_DEPTH = 0.03;
const SPIKE_LENGTH = 3;

function contains(country: Country, point: Point): boolean {
  const { left, top, right, bottom } = countryBox(country);
  if (point[0] < left || point[0] > right || point[1] < top || point[1] > bottom) return false;
  return country.polygons.some((polygon) => polygonContains(polygon, point));
}

/** Walks the outline of one country, and measures how much of it has the other within `depth` of it. */
function probe(walked: Country, other: Country, depth: number): { beside: number; inBoth: number } {
  let [beside, inBoth] = [0, 0];
  const bounds = countryBox(other);
  for (const ring of walked.polygons.flat()) {
    for (let index = 1; index < ring.length; index++) {
      const [from, to] = [ring[index - 1]!, ring[index]!];
      if (!boxesMeet(boxOf([from, to]), bounds, depth)) continue;
      const length = distance(from, to);
      const steps = Math.ceil(length / PROBE_SPACING);
      const [dx, dy] = [((to[1] - from[1]) * depth) / length, ((from[0] - to[0]) * depth) / length];
      for (let step = 0; step < steps; step++) {
        const [x, y] = along(from, to, (step + 0.5) / steps);
        const sides: Point[] = [
          [x + dx, y + dy],
          [x - dx, y - dy],
        ];
        const hits = sides.filter((side) => contains(other, side));
        if (hits.length > 0) beside += length / steps;
        if (hits.length === 2 && hits.some((side) => contains(walked, side))) inBoth += length / steps;
      }
    }
  }
  return { beside, inBoth };
}

/** A corner that doubles straight back, so that the land or the crack beside it has no width. */
function hasSpike(ring: Ring): boolean {
  return ring.slice(1).some((tip, index) => {
    const arms = [ring[index]!, ring[index + 2] ?? ring[1]!];
    if (arms.some((arm) => distance(tip, arm) < SPIKE_LENGTH)) return false;
    const [left, right] = arms.map((arm) => along(tip, arm, SPIKE_LENGTH / distance(tip, arm)));
    return distance(left!, right!) < PROBE_DEPTH;
  });
}

/** How much of one country's outline has the other within `depth` of it. A deep probe alone would jump a thin tip. */
export const lengthAlong = (walked: Country, other: Country, depth: number): number =>
  Math.max(probe(walked, other, depth).beside, probe(walked, other, PROBE_DEPTH).beside);

/** What is wrong with an outline itself, apart from what it has from the `old` one that it was made of. */
export function shapeFaults(country: Country, old?: Country): string[] {
  const faults: string[] = [];
  const corners = country.polygons.flat(2);
  if (!contains(country, country.centre)) faults.push('letter outside');
  if (corners.some(([x, y]) => x < 0 || y < 0 || x > SHEET.width || y > SHEET.height))
    faults.push('off the sheet');
  if (corners.flat().some((value) => Number(value.toFixed(2)) !== value)) faults.push('not rounded');
  if (country.polygons.flat().some(hasSpike) && !old?.polygons.flat().some(hasSpike)) faults.push('spike');
  const made = country.polygons.filter((polygon) => !old?.polygons.includes(polygon));
  if (tanglesIn(made).length > 0) faults.push('not simple');
  return faults;
}

/** Everything that is wrong with a country that has just been accepted. */
export function faultsOf(
  countries: readonly Country[],
  { country, neighbours }: { country: Country; neighbours: number[] },
  zoom: number,
): string[] {
  const faults = shapeFaults(country);
  if (countries.length > 0 && neighbours.length === 0) faults.push('disconnected');

  const { border } = fingerAt(zoom);
  countries.forEach((other, index) => {
    const isNeighbour = neighbours.includes(index);
    if (!isNeighbour && !boxesMeet(countryBox(country), countryBox(other), TOUCH)) return;
    const [mine, theirs] = [probe(country, other, PROBE_DEPTH), probe(other, country, PROBE_DEPTH)];
    const swallows = contains(country, other.centre) || contains(other, country.centre);
    if (swallows || mine.inBoth + theirs.inBoth > PROBE_SPACING) faults.push(`overlaps ${index}`);
    if (!isNeighbour && Math.max(mine.beside, theirs.beside) > 1.1 * border + 2 * PROBE_SPACING) {
      faults.push(`no border with ${index}`);
    }
    // A border must be there whichever country it is seen from.
    const least = 0.9 * border - 2 * PROBE_SPACING;
    const isShort = (a: Country, b: Country, exact: number): boolean =>
      exact <= least && probe(a, b, TOUCH).beside <= least;
    if (isNeighbour && (isShort(country, other, mine.beside) || isShort(other, country, theirs.beside))) {
      faults.push(`false border with ${index}`);
    }
  });
  return faults;
}
