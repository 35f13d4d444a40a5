import { sum } from '../../../base/arithmetic';
import type { MultiPolygon, Point } from '../../map';
import { along, boxOf } from '../../plane';
import {
  compacted,
  keyOfPair,
  meshOf,
  placeOfMost,
  pointsIn,
  ringOf,
  signedArea,
  sizeOf,
  withCircuits,
  withInsertions,
} from './mesh';
import type { Circuit, Mesh } from './mesh';
import { Unusable } from '../result';
import { SIMPLIFYING, SOURCE_STEP } from '../tolerances';

/** Douglas–Peucker is quadratic on a zigzag, so from this depth on it halves what is left. */
const DEEPEST = 16;

/** Divides edges into `partsOf` parts, alike for the countries on both sides, so that they can be bent. */
export function divided(mesh: Mesh, partsOf: (from: Point, to: Point) => number): Mesh {
  const points = [...mesh.points];
  const divisions = new Map<number, Circuit>();
  return withInsertions({ ...mesh, points }, (low, high) => {
    const parts = Math.ceil(partsOf(points[low]!, points[high]!));
    if (parts < 2) return undefined;
    const add = (_: unknown, part: number): number =>
      points.push(along(points[low]!, points[high]!, (part + 1) / parts)) - 1;
    const added = divisions.get(keyOfPair(low, high)) ?? Array.from({ length: parts - 1 }, add);
    divisions.set(keyOfPair(low, high), added);
    return added;
  });
}

/** Marks the points at which outlines meet or part: those that do not always lie between the same two. */
function junctionsOf({ points, shapes }: Mesh): Uint8Array {
  const between = new Float64Array(points.length).fill(-1);
  const junctions = new Uint8Array(points.length);
  for (const circuit of shapes.flat()) {
    for (let index = 1; index < circuit.length; index++) {
      const point = circuit[index]!;
      const key = keyOfPair(circuit[index - 1]!, circuit[index + 1] ?? circuit[1]!);
      if (between[point]! >= 0 && between[point] !== key) junctions[point] = 1;
      between[point] = key;
    }
    junctions[circuit[0]!] = 1;
  }
  return junctions;
}

/** Marks the points that keep a ring within a tolerance, besides those that are marked already. */
function mark(circuit: Circuit, points: readonly Point[], tolerance: number, kept: Uint8Array): void {
  const markBetween = (first: number, last: number, depth: number): void => {
    const [x, y] = points[circuit[first]!]!;
    const dx = points[circuit[last]!]![0] - x;
    const dy = points[circuit[last]!]![1] - y;
    let [furthest, most] = [-1, tolerance ** 2];
    for (let index = first + 1; index < last; index++) {
      const point = points[circuit[index]!]!;
      const share = ((point[0] - x) * dx + (point[1] - y) * dy) / (dx * dx + dy * dy || 1);
      const foot = share < 0 ? 0 : share > 1 ? 1 : share;
      const away = (point[0] - x - foot * dx) ** 2 + (point[1] - y - foot * dy) ** 2;
      if (away <= most) continue;
      furthest = index;
      most = away;
    }
    if (furthest < 0) return;
    const split = depth < DEEPEST ? furthest : (first + last) >> 1;
    kept[circuit[split]!] = 1;
    markBetween(first, split, depth + 1);
    markBetween(split, last, depth + 1);
  };
  for (let start = 0, end = 1; end < circuit.length; end++) {
    if (!kept[circuit[end]!]) continue;
    if (end - start > 1) markBetween(start, end, 0);
    start = end;
  }
}

/** A point that one country keeps is kept by all, so no crack opens along a border. */
export function simplified(mesh: Mesh, detail: number, ofCountry: number): Mesh {
  const kept = junctionsOf(mesh);
  for (const circuits of mesh.shapes) {
    if (circuits.length === 0) continue;
    const sizes = circuits.map((circuit) => sizeOf(circuit, mesh.points));
    const tolerance = Math.min(detail, ofCountry * sizes[placeOfMost(sizes)]!);
    for (const [index, circuit] of circuits.entries())
      mark(circuit, mesh.points, Math.min(tolerance, SIMPLIFYING.ofRing * sizes[index]!), kept);
  }
  return withCircuits(mesh, (circuit) => circuit.filter((point) => kept[point]));
}

/** Without the islets and holes under a size. Each country's largest ring stays, and `bereft` gains those that lose land. */
export function withoutSpecks({ points, shapes }: Mesh, least: number, bereft: Set<number>): Mesh {
  const larger = (circuits: readonly Circuit[], owner: number): Circuit[] => {
    const areas = circuits.map((circuit) => signedArea(circuit, points));
    const main = placeOfMost(areas);
    const stays = (_: unknown, index: number): boolean =>
      index === main || Math.abs(areas[index]!) >= least ** 2;
    const lost = sum(areas.filter((area, index) => area > 0 && !stays(area, index)));
    if (lost > 0) bereft.add(owner);
    if (lost > sum(areas) / 2) {
      const { left, top, right, bottom } = boxOf(ringOf(circuits.flat(), points));
      if (lost > SIMPLIFYING.packed * (right - left) * (bottom - top)) throw new Unusable('too-tangled');
    }
    return circuits.filter(stays);
  };
  return { points, shapes: shapes.map(larger) };
}

export interface Thinned {
  readonly mesh: Mesh;
  /** The tolerance that it took. */
  readonly tolerance: number;
}

/**
 * Drops wiggles smaller than `detail`, and then ever larger wiggles and islets until few enough points are left.
 * `unit` is the length of a sheet unit in the mesh.
 */
export function thinned(whole: Mesh, detail: number, most: number, bereft: Set<number>, unit = 1): Thinned {
  let mesh = simplified(whole, detail * unit, SIMPLIFYING.ofCountry);
  let tolerance = detail;
  let before = Infinity;
  for (let count = pointsIn(mesh.shapes); count > most; count = pointsIn(mesh.shapes)) {
    // Even teeth lose nothing until the tolerance passes their depth, and each round costs as much as the first.
    const isStuck = count > SIMPLIFYING.stuck.share * before && tolerance < SIMPLIFYING.stuck.below;
    tolerance *= count > 2 * most || isStuck ? 2 : SIMPLIFYING.growth;
    before = count;
    if (tolerance > SIMPLIFYING.coarsest) throw new Unusable('too-tangled');
    const larger = withoutSpecks(mesh, SIMPLIFYING.islet * tolerance * unit, bereft);
    mesh = simplified(larger, tolerance * unit, SIMPLIFYING.ofCountry * Math.max(1, tolerance));
  }
  return { mesh: compacted(mesh), tolerance };
}

/** Finished shapes with fewer points, ring for ring, and with their borders still shared. */
export function simplifiedShapes(shapes: readonly MultiPolygon[], detail: number): MultiPolygon[] {
  const { points, shapes: circuits } = simplified(meshOf(shapes, SOURCE_STEP), detail, SIMPLIFYING.ofCountry);
  return shapes.map((polygons, owner) => {
    let next = 0;
    return polygons.map((rings) => rings.map(() => ringOf(circuits[owner]![next++]!, points)));
  });
}
