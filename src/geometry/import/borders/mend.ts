import { addTo } from '../../../base/lists';
import { distance } from '../../plane';
import { edgesOf, finderOf, gapTo, type Edge } from '../outlines/edges';
import type { Effort } from '../outlines/effort';
import { keyOfPair, withCircuits, withInsertions, withoutRepeats, type Mesh } from '../outlines/mesh';

/** How far a corner may move, or an edge be bent to meet it. */
export type Reach = (corner: number) => number;

/** Where each corner moves to: the first corner within reach that has not moved itself. */
function weldsOf(
  { points }: Mesh,
  loose: readonly Edge[],
  reach: Reach,
  effort: Effort,
): Map<number, number> {
  const find = finderOf(loose, points, effort);
  const welds = new Map<number, number>();
  for (const corner of loose.flatMap(({ from, to }) => [from, to])) {
    if (welds.has(corner)) continue;
    const point = points[corner]!;
    const weld = (other: number): void => {
      if (!welds.has(other) && distance(point, points[other]!) <= Math.min(reach(corner), reach(other)))
        welds.set(other, corner);
    };
    for (const { from, to } of find(point, point, reach(corner))) {
      weld(from);
      weld(to);
    }
  }
  return welds;
}

/** Gives each country the corners of others that lie along its edges. */
function withSharedCorners(mesh: Mesh, corners: Set<number>, reach: Reach, effort: Effort): Mesh {
  const { points } = mesh;
  const find = finderOf(
    edgesOf(mesh, (point) => corners.has(point)),
    points,
    effort,
  );
  const insertions = new Map<number, number[]>();
  for (const corner of corners) {
    const point = points[corner]!;
    const near = find(point, point, reach(corner))
      .map((edge) => ({ edge, gap: gapTo(point, edge, points) }))
      .filter(({ edge, gap }) => gap <= Math.min(reach(corner), Math.max(reach(edge.from), reach(edge.to))))
      .sort((a, b) => a.gap - b.gap);
    const served = new Set<number>();
    for (const { edge } of near) {
      const isEnd = edge.from === corner || edge.to === corner;
      if (!isEnd && !edge.owners.some((owner) => served.has(owner)))
        addTo(insertions, keyOfPair(edge.from, edge.to), corner);
      for (const owner of edge.owners) served.add(owner);
    }
  }
  return withInsertions(mesh, (low, high) => {
    const away = (corner: number): number => distance(points[low]!, points[corner]!);
    return insertions.get(keyOfPair(low, high))?.sort((a, b) => away(a) - away(b));
  });
}

export interface Mending {
  readonly mesh: Mesh;
  /** The edges that mending may have changed. */
  readonly edges: readonly Edge[];
}

/** Makes those of the `loose` edges that run within reach of each other into the same edges. */
export function mended(mesh: Mesh, loose: readonly Edge[], reach: Reach, effort: Effort): Mending {
  if (loose.length === 0) return { mesh, edges: [] };
  const welds = weldsOf(mesh, loose, reach, effort);
  const corners = new Set(welds.values());
  const welded = withCircuits(mesh, (circuit) => withoutRepeats(circuit.map((one) => welds.get(one) ?? one)));
  const joined = withSharedCorners(welded, corners, reach, effort);
  return { mesh: joined, edges: edgesOf(joined, (point) => corners.has(point)) };
}
