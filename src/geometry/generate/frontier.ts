import { Delaunay } from 'd3-delaunay';
import { between, pick, shuffled, type Random } from '../../base/random';
import { pointsIn } from '../chart';
import type { Line } from '../line';
import type { Point, Polygon } from '../map';
import { along, boxOf, distance } from '../plane';
import { grown, piecesOf, polygonOf, regionOf } from '../region';
import { TOUCH } from '../tolerances';
import { warp } from './noise';
import { pointFrom } from './sites';

/** Points that stand for the land of each province. */
const SAMPLES = 50;
/** Times that each capital moves to the middle of its province. More would make the provinces all alike. */
const SETTLINGS = 4;
/** More provinces than this are not planned at once: each stands for several. */
const MAX_PROVINCES = 24;
/** The share of the provinces on one side of the frontier. */
const SHARE = { least: 0.35, most: 0.65 } as const;
/** The pen's wobble and its drift, in widths of a province. */
const BENDS = [
  { spacing: 0.17, depth: 0.028 },
  { spacing: 0.5, depth: 0.12 },
] as const;
const STEPS_A_WIDTH = 30;

/**
 * A line such as a hand would draw across land that is to become so many countries. It runs between provinces of
 * about that size, so that either side can be divided well in its turn, and closes far outside.
 */
export function frontierIn(random: Random, land: Polygon, area: number, countries: number): Line {
  const count = Math.min(countries, MAX_PROVINCES);
  const width = Math.sqrt(area / count);
  const capitals = capitalsOf(shuffled(random, pointsIn(land)).slice(0, SAMPLES * count), count);
  if (capitals.length < 2) return [];

  const { left, top, right, bottom } = boxOf(land[0]!);
  const provinces = Delaunay.from(capitals as [number, number][]).voronoi([
    left - width,
    top - width,
    right + width,
    bottom + width,
  ]);
  const afar = pointFrom(pick(random, capitals), random(), right - left + bottom - top);
  const taken = [...capitals.keys()]
    .sort((a, b) => distance(afar, capitals[a]!) - distance(afar, capitals[b]!))
    .slice(0, Math.round(capitals.length * between(random, SHARE.least, SHARE.most)))
    .map((capital) => provinces.cellPolygon(capital) as Point[] | null)
    .flatMap((cell) => (cell ? [[cell]] : []));
  const [side] = piecesOf(grown(regionOf(taken), TOUCH));
  if (!side) return [];

  const corners = polygonOf(side)[0]!.slice(1);
  const start = corners.findIndex(
    ([x, y]) => x < left - width || y < top - width || x > right + width || y > bottom + width,
  );
  const ring = [...corners.slice(start), ...corners.slice(0, start), corners.at(start)!];
  const bends = BENDS.map(({ spacing, depth }) =>
    warp(random, { spacing: spacing * width, depth: depth * width }),
  );
  return ring.slice(1).flatMap((to, index) => {
    const steps = Math.ceil((STEPS_A_WIDTH * distance(ring[index]!, to)) / width);
    return Array.from({ length: steps }, (_, step) =>
      bends.reduce((moved, bend) => bend(moved), along(ring[index]!, to, step / steps)),
    );
  });
}

/** Lloyd's method: scattered capitals, each moved again and again to the middle of the land nearest to it. */
function capitalsOf(land: readonly Point[], count: number): Point[] {
  let capitals = land.slice(0, count);
  for (let round = 0; round < SETTLINGS; round++) {
    const provinces = capitals.map((): Point[] => []);
    for (const point of land) {
      const ways = capitals.map((capital) => distance(point, capital));
      provinces[ways.indexOf(Math.min(...ways))]!.push(point);
    }
    capitals = provinces
      .filter((points) => points.length > 0)
      .map((points) => points.reduce((mean, point, index) => along(mean, point, 1 / (index + 1))));
  }
  return capitals;
}
