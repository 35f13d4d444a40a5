import { clamp, sum } from '../../../base/arithmetic';
import type { MultiPolygon, Point } from '../../map';
import { distance } from '../../plane';
import { mainPartOf } from '../countries';
import type { Effort } from '../outlines/effort';
import { clustered, magnified, type Lens } from './lenses';
import { compacted, ringOf, type Circuit, type Mesh } from '../outlines/mesh';
import { simplified } from '../outlines/simplify';
import { LENS, SIMPLIFYING, SMALLEST, STEPS } from '../tolerances';

/**
 * Makes tiny countries larger by stretching the sheet itself, as under a magnifying glass. Stretching tears and
 * folds nothing, so every country keeps its neighbours, and none comes to lie on another.
 */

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

/** The size to enlarge to, given each country's own: the fewer there are, the more room each can have. */
function smallestAmong(sizes: readonly number[], roomiest: number): number {
  const { radius, crowd, crowded, ofMap } = SMALLEST;
  const small = sizes.filter((size) => size < radius).length;
  if (small === 0 || small > crowd) return clamp(radius * Math.sqrt(crowd / small), crowded, radius);
  return clamp(ofMap / Math.sqrt(sizes.length), radius, roomiest);
}

export interface Enlarged {
  readonly mesh: Mesh;
  readonly enlarged: ReadonlySet<number>;
}

/** `ringCounts` says how many of each country's rings make each of its polygons. */
export function withRoomForAll(
  start: Mesh,
  ringCounts: readonly number[][],
  roomiest: number,
  overall: Effort,
): Enlarged {
  let [mesh, spent] = [start, 0];
  const effort: Effort = (steps) => {
    spent += steps;
    return overall(steps);
  };
  const needs = (owners: readonly number[], smallest: number): { owner: number; lens: Lens }[] =>
    owners.map((owner) => {
      const polygons = polygonsIn(mesh.shapes[owner]!, ringCounts[owner]!, mesh.points);
      effort(STEPS.labelled + STEPS.pointLabelled * polygons.flat(2).length);
      return { owner, lens: lensFor(polygons, smallest) };
    });
  const everybody = [...mesh.shapes.keys()].filter((owner) => ringCounts[owner]!.length > 0);
  const first = needs(everybody, SMALLEST.radius);
  const sizes = first.map(({ lens }) => SMALLEST.radius / lens.power);
  const smallest = smallestAmong(sizes, roomiest);

  const enlarged = new Set<number>();
  // Those that are not far above the smallest size may be squeezed under it.
  const watched = everybody.filter(
    (_, at) => Math.max(smallest, SMALLEST.radius) > LENS.watched * sizes[at]!,
  );
  let [shortfall, setbacks, lean] = [Infinity, 0, mesh.points.length];
  for (let round = 0; round < LENS.rounds && spent < LENS.steps && effort(0) > LENS.reserve; round++) {
    const small = needs(watched, smallest).filter(({ lens }) => lens.power > 1 && lens.radius > 0);
    const before = shortfall;
    shortfall = sum(small.map(({ lens }) => Math.log(lens.power)));
    if (small.length === 0 || (before - shortfall < LENS.progress && ++setbacks > LENS.setbacks)) break;
    for (const { owner } of small) enlarged.add(owner);
    const lenses = small.map(({ lens }) => ({
      ...lens,
      power: Math.min(LENS.power, LENS.spare * lens.power),
    }));
    mesh = magnified(mesh, clustered(lenses), effort);
    if (mesh.points.length < lean + LENS.extraPoints) continue;
    mesh = compacted(simplified(mesh, LENS.detail, SIMPLIFYING.ofCountry / 2));
    lean = mesh.points.length;
  }
  return { mesh, enlarged };
}
