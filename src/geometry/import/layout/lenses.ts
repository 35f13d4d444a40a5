import { sum } from '../../../base/arithmetic';
import { addTo } from '../../../base/lists';
import { middleOf } from '../../boxes';
import { SHEET, type Point } from '../../map';
import { along, boxOf, distance, nearestOnSegment } from '../../plane';
import type { Effort } from '../outlines/effort';
import type { Mesh } from '../outlines/mesh';
import { fitted } from './projection';
import { divided } from '../outlines/simplify';
import { LENS, STEPS } from '../tolerances';

export interface Lens {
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
export function magnified(mesh: Mesh, wanted: readonly Lens[], effort: Effort): Mesh {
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
    const middle = along(from, to, 0.5);
    let parts = 1;
    for (const { centre, radius } of lenses) {
      if (length < LENS.edge * radius) continue;
      // Most lenses are far off, which is quicker to tell from the edge's middle.
      if (distance(centre, middle) > LENS.reach * radius + length) continue;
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

/** Tiny countries side by side would only squeeze each other, so they share one lens and keep their shapes. */
export function clustered(lenses: readonly Lens[]): Lens[] {
  const waiting = new Set(lenses);
  const result: Lens[] = [];
  for (const first of waiting) {
    const cluster = [first];
    waiting.delete(first);
    for (const one of cluster) {
      const touches = (other: Lens): boolean =>
        distance(one.centre, other.centre) < one.radius + other.radius;
      for (const other of waiting) if (touches(other) && waiting.delete(other)) cluster.push(other);
    }
    const centre = middleOf(boxOf(cluster.map((lens) => lens.centre)));
    const radius = Math.max(...cluster.map((lens) => distance(centre, lens.centre) + lens.radius));
    const power = cluster.map((lens) => lens.power).sort((a, b) => a - b)[cluster.length >> 1]!;
    const isDense = sum(cluster.map((lens) => lens.radius ** 2)) >= LENS.ofCluster * radius ** 2;
    const isOne = cluster.length >= LENS.cluster && isDense && radius < LENS.widest;
    result.push(...(isOne ? [{ centre, radius, power }] : cluster));
  }
  return result;
}
