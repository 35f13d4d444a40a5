import { clamp } from '../../base/arithmetic';
import { SHEET, type MultiPolygon, type Point } from '../map';
import { distance, nearestOnSegment } from '../plane';
import { mainPartOf } from './countries';
import type { Effort } from './effort';
import { addTo, ringOf, type Circuit, type Mesh } from './mesh';
import { fitted } from './projection';
import { divided } from './simplify';
import { LENS, SMALLEST, STEPS } from './tolerances';

/**
 * Makes tiny countries larger by stretching the sheet itself, as under a magnifying glass. Stretching tears and
 * folds nothing, so every country keeps its neighbours, and none comes to lie on another.
 */

interface Lens {
  readonly centre: Point;
  /** Within this, all is magnified alike. */
  readonly radius: number;
  readonly power: number;
}

/** Land beyond the lens is pushed aside with nearly its own area, less and less with distance. */
function through({ centre, radius, power }: Lens, point: Point): Point {
  const [x, y] = [point[0] - centre[0], point[1] - centre[1]];
  const away = (x * x + y * y) / radius ** 2;
  if (away >= LENS.reach ** 2) return point;
  const fading = (LENS.reach ** 2 - away) / (LENS.reach ** 2 - 1);
  const stretch = away <= 1 ? power : Math.sqrt(1 + ((power ** 2 - 1) * fading ** 2) / away);
  return [centre[0] + x * stretch, centre[1] + y * stretch];
}

const cellOf = (position: number): number => Math.floor(position / LENS.cell);

/** The mesh through each lens in turn, with its edges divided where they will bend. */
function magnified(mesh: Mesh, wanted: readonly Lens[], effort: Effort): Mesh {
  const cells = new Map<number, Lens[]>();
  const near = ([x, y]: Point): Lens[] => cells.get(cellOf(x) * SHEET.width + cellOf(y)) ?? [];
  const moved = (point: Point): Point => {
    const lenses = near(point);
    effort(STEPS.pointMagnified + lenses.length);
    return lenses.reduce((seen, lens) => through(lens, seen), point);
  };
  for (const lens of wanted) {
    const [x, y] = lens.centre;
    const reach = LENS.reach * lens.radius + LENS.cell / 2;
    const placed = { ...lens, centre: moved(lens.centre) };
    for (let column = cellOf(x - reach); column <= cellOf(x + reach); column++)
      for (let row = cellOf(y - reach); row <= cellOf(y + reach); row++)
        addTo(cells, column * SHEET.width + row, placed);
  }
  const partsOf = (from: Point, to: Point): number => {
    const length = distance(from, to);
    const lenses = length > LENS.cell / 2 ? wanted : near(from);
    effort(lenses.length);
    let parts = 1;
    for (const { centre, radius } of lenses) {
      if (length < LENS.edge * radius) continue;
      const away = Math.max(radius, distance(centre, nearestOnSegment(centre, from, to)));
      if (away < LENS.reach * radius) parts = Math.max(parts, length / (LENS.edge * away));
    }
    return Math.min(parts, LENS.parts);
  };
  let fine = mesh;
  for (let count = 0; count < fine.points.length;) {
    count = fine.points.length;
    effort(STEPS.pointMagnified * count);
    fine = divided(fine, partsOf);
  }
  return { ...fine, points: fitted(fine.points.map(moved)) };
}

/** The lens that a country still needs, and how far it is from the smallest size. */
function lensFor(polygons: MultiPolygon, smallest: number): Lens {
  const { polygon, area, centre, radius } = mainPartOf(polygons);
  const extent = polygon[0]!.reduce((most, point) => Math.max(most, distance(point, centre)), 0);
  return {
    centre,
    radius: Math.min(LENS.margin * extent, LENS.ofRadius * radius),
    power: Math.max(smallest / Math.sqrt(area / Math.PI), (SMALLEST.ofThin * smallest) / radius),
  };
}

/** The polygons of a mesh that lists each outline before its holes. */
function polygonsIn(
  circuits: readonly Circuit[],
  counts: readonly number[],
  points: readonly Point[],
): MultiPolygon {
  let next = 0;
  return counts.map((count) =>
    circuits.slice(next, (next += count)).map((circuit) => ringOf(circuit, points)),
  );
}

export interface Enlarged {
  readonly mesh: Mesh;
  readonly enlarged: ReadonlySet<number>;
}

/** `ringCounts` says how many of each country's rings make each of its polygons. */
export function withRoomForAll(start: Mesh, ringCounts: readonly number[][], effort: Effort): Enlarged {
  let mesh = start;
  const needs = (owners: readonly number[], smallest: number): { owner: number; lens: Lens }[] =>
    owners.map((owner) => {
      const polygons = polygonsIn(mesh.shapes[owner]!, ringCounts[owner]!, mesh.points);
      effort(STEPS.labelled + STEPS.pointLabelled * polygons.flat(2).length);
      return { owner, lens: lensFor(polygons, smallest) };
    });
  const everybody = [...mesh.shapes.keys()];
  const first = needs(everybody, SMALLEST.radius);
  const crowd = first.filter(({ lens }) => lens.power > 1).length;
  const smallest = clamp(
    SMALLEST.radius * Math.sqrt(SMALLEST.crowd / crowd),
    SMALLEST.crowded,
    SMALLEST.radius,
  );

  const enlarged = new Set<number>();
  // Those that are not far above the smallest size may be squeezed under it.
  const watched = first.filter(({ lens }) => lens.power > LENS.watched).map(({ owner }) => owner);
  for (let round = 0; round < LENS.rounds && crowd > 0; round++) {
    const small = needs(watched, smallest).filter(({ lens }) => lens.power > 1 && lens.radius > 0);
    if (small.length === 0) break;
    for (const { owner } of small) enlarged.add(owner);
    const lenses = small.map(({ lens }) => ({
      ...lens,
      power: Math.min(LENS.power, LENS.spare * lens.power),
    }));
    mesh = magnified(mesh, lenses, effort);
  }
  return { mesh, enlarged };
}
