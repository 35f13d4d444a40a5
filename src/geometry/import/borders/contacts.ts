import type { MultiPolygon } from '../../map';
import { along, boxOf, ringArea } from '../../plane';
import { edgesOf, finderOf, frontiersAmong, gapTo } from '../outlines/edges';
import type { Effort } from '../outlines/effort';
import { keyOfPair, meshOf } from '../outlines/mesh';
import { SOURCE_STEP, SPECK } from '../tolerances';

/** The parts that a player would take for the country's own. */
function plainParts(polygons: MultiPolygon): MultiPolygon {
  const largest = polygons.reduce((most, [outline]) => Math.max(most, ringArea(outline!)), 0);
  return polygons.filter(([outline]) => {
    const { left, top, right, bottom } = boxOf(outline!);
    return (
      ringArea(outline!) >= SPECK.ofLargest * largest || Math.max(right - left, bottom - top) >= SPECK.span
    );
  });
}

/** For how long the countries are seen to touch, by pairs as keys. A pair that is never within reach is missing. */
export function contactsOf(
  shapes: readonly MultiPolygon[],
  reach: number,
  effort: Effort,
): Map<number, number> {
  const mesh = meshOf(shapes.map(plainParts), SOURCE_STEP);
  const { points } = mesh;
  const edges = frontiersAmong(edgesOf(mesh), points, reach);
  const lengths = new Map<number, number>();
  const add = (a: number, b: number, length: number): void => {
    if (a !== b) lengths.set(keyOfPair(a, b), (lengths.get(keyOfPair(a, b)) ?? 0) + length);
  };
  const find = finderOf(edges, points, effort);
  for (const edge of edges) {
    const [from, to] = [points[edge.from]!, points[edge.to]!];
    add(edge.owners[0]!, edge.owners.at(-1)!, edge.length);
    for (const other of find(from, to, reach)) {
      if (other.owners[0] === edge.owners[0] && other.owners.at(-1) === edge.owners.at(-1)) continue;
      const gap = Math.min(gapTo(from, other, points), gapTo(to, other, points));
      if (gap > reach) continue;
      const isAlongside =
        edge.owners.length === 1 &&
        other.owners.length === 1 &&
        gapTo(along(from, to, 0.5), other, points) <= reach;
      for (const a of edge.owners)
        for (const b of other.owners) add(a, b, isAlongside ? Math.min(edge.length, other.length) / 2 : 0);
    }
  }
  return lengths;
}
