import { between, pick, type Random } from '../../base/random';
import { SHEET, type Point } from '../map';
import { OFF_SHEET, SEA, type Chart } from '../chart';

/** Places tried for each country. About half turn out to be on land. */
const SITES_TRIED = 200;
const RAYS = 24;
/** Steps along a ray for each radius of the country wanted. */
const STEPS_A_RADIUS = 8;
/** How far a loop may swell to make up for the land it covers, in radii. */
const MAX_SWELL = 1.25;
/** How far from the shore a loop is centred, in radii. */
const OFFSHORE = { least: 0.5, most: 0.85 } as const;
/** Rays that must strike a country for the border with it to be a plain one. */
const PLAIN_BORDER_RAYS = 2;
/** More neighbours than this are no better. */
const ENOUGH_NEIGHBOURS = 3;
/** What counts for and against a site, in neighbours. */
const WORTH = { shelter: 2.5, glance: -0.8, edge: -12, shortfall: -3, remoteness: -2.2, cramp: -9 } as const;
/** A loop centred closer to land than this, in radii, wraps round it in a crescent with thin horns. */
const ELBOW_ROOM = 0.58;

/** Where to draw a loop, and how large. */
export interface Site {
  readonly centre: Point;
  readonly radius: number;
}

export function pointFrom([x, y]: Point, turns: number, length: number): Point {
  return [x + length * Math.cos(2 * Math.PI * turns), y + length * Math.sin(2 * Math.PI * turns)];
}

/** Places off the coast for a country as large as a circle of `radius`, the best first. */
export function sitesFor(random: Random, chart: Chart, radius: number): Site[] {
  if (chart.shore.length === 0) return [];
  const offshore = (): Point =>
    pointFrom(pick(random, chart.shore), random(), radius * between(random, OFFSHORE.least, OFFSHORE.most));
  return Array.from({ length: SITES_TRIED }, offshore)
    .filter((centre) => chart.at(centre) === SEA)
    .map((centre) => surveyed(chart, centre, radius))
    .sort((a, b) => b.worth - a.worth);
}

/** Looks all round from a place, to see how much sea a loop would win and whom it would meet. */
function surveyed(chart: Chart, centre: Point, radius: number): Site & { worth: number } {
  const rays = Array.from({ length: RAYS }, (_, ray) =>
    cast(chart, centre, pointFrom([0, 0], ray / RAYS, radius)),
  );
  const filledAt = (swell: number): number =>
    rays.reduce((sum, { length }) => sum + Math.min(length, swell) ** 2, 0) / RAYS;
  let swell = 1;
  while (swell < MAX_SWELL && filledAt(swell) < 1) swell += 1 / STEPS_A_RADIUS;

  const strikes = new Map<number, number>();
  for (const { length, struck } of rays) {
    if (length < swell && struck >= 0) strikes.set(struck, (strikes.get(struck) ?? 0) + 1);
  }
  const neighbours = [...strikes.values()].filter((count) => count >= PLAIN_BORDER_RAYS).length;
  const shareOf = (test: (struck: number) => boolean): number =>
    rays.filter(({ struck }) => test(struck)).length / RAYS;
  // The larger of the horizontal and vertical offsets from the middle, so that the map grows to the shape of the sheet.
  const remoteness =
    2 * Math.max(Math.abs(centre[0] / SHEET.width - 0.5), Math.abs(centre[1] / SHEET.height - 0.5));
  const worth =
    Math.min(neighbours, ENOUGH_NEIGHBOURS) +
    WORTH.glance * (strikes.size - neighbours) +
    WORTH.shelter * shareOf((struck) => struck >= 0) +
    WORTH.edge * shareOf((struck) => struck === OFF_SHEET) +
    WORTH.shortfall * Math.max(0, 1 - filledAt(swell)) +
    WORTH.cramp * Math.max(0, ELBOW_ROOM - Math.min(...rays.map(({ length }) => length))) +
    WORTH.remoteness * remoteness;
  return { centre, radius: radius * swell, worth };
}

/** What a ray strikes first, and after how many times its own `step`. */
function cast(chart: Chart, from: Point, step: Point): { struck: number; length: number } {
  for (let length = 0; length < MAX_SWELL; length += 1 / STEPS_A_RADIUS) {
    const struck = chart.at([from[0] + length * step[0], from[1] + length * step[1]]);
    if (struck !== SEA) return { struck, length };
  }
  return { struck: SEA, length: Infinity };
}
