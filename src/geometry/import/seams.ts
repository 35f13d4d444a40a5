import type { Point } from '../map';
import { along } from '../plane';
import { gapTo, keyOf, type Edge, type EdgeFinder } from './mesh';
import { EXACT, LOOSE, SEAM_SAMPLES, SLIVER, SOURCE_STEP, WIDEST_SEAM } from './tolerances';

export interface Seams {
  /** Whether the file's borders, by and large, fail to coincide. */
  readonly isLoose: boolean;
  /** Outlines this close are one line. */
  readonly reach: number;
  /** The least length of such a line that makes a border. */
  readonly shortestBorder: number;
  /** Pairs of countries, as keys, with only a long thin gap between them. */
  readonly slivers: readonly number[];
}

function lengthOfAll(edges: readonly Edge[]): number {
  return edges.reduce((sum, { length }) => sum + length, 0);
}

function medianOf(values: readonly number[]): number {
  return Float64Array.from(values).sort()[values.length >> 1] ?? 0;
}

interface Gap {
  readonly width: number;
  readonly edge: Edge;
  readonly facing: Edge;
}

/** The gap to another country, wherever there is one near, from evenly spaced points. */
function gapsAlong(unshared: readonly Edge[], points: readonly Point[], find: EdgeFinder): Gap[] {
  const spacing = lengthOfAll(unshared) / SEAM_SAMPLES;
  const gaps: Gap[] = [];
  let next = spacing / 2;
  for (const edge of unshared) {
    for (; next < edge.length; next += spacing) {
      const point = along(points[edge.from]!, points[edge.to]!, next / edge.length);
      const [nearest] = find(point, point, WIDEST_SEAM)
        .filter((facing) => facing.owners[0] !== edge.owners[0])
        .map((facing) => ({ width: gapTo(point, facing, points), edge, facing }))
        .sort((a, b) => a.width - b.width);
      if (nearest && nearest.width <= WIDEST_SEAM) gaps.push(nearest);
    }
    next -= edge.length;
  }
  return gaps;
}

/** Two sides that were simplified apart stray far more along their long edges than the median gap. */
function sliversAmong(gaps: readonly Gap[], spacing: number): number[] {
  const samples = new Map<number, number>();
  for (const { width, edge, facing } of gaps) {
    if (width > Math.min(SLIVER.widest, SLIVER.ofEdge * Math.max(edge.length, facing.length))) continue;
    const pair = keyOf(edge.owners[0]!, facing.owners[0]!);
    samples.set(pair, (samples.get(pair) ?? 0) + 1);
  }
  const needed = Math.max(SLIVER.samples, SLIVER.outline / spacing);
  return [...samples].filter(([, count]) => count >= needed).map(([pair]) => pair);
}

/** No fixed tolerance tells a strait from a badly drawn border, so the tolerances are measured for each file. */
export function seamsOf(edges: readonly Edge[], points: readonly Point[], findUnshared: EdgeFinder): Seams {
  const unshared = edges.filter(({ owners }) => owners.length === 1);
  const unsharedLength = lengthOfAll(unshared);
  const gaps = gapsAlong(unshared, points, findUnshared);
  const closeShare = gaps.length / SEAM_SAMPLES;
  const median = medianOf(gaps.map(({ width }) => width));
  const medianEdge = medianOf(edges.map(({ length }) => length));
  const sharedLength = lengthOfAll(edges) - unsharedLength;
  const outweighsShared = closeShare * unsharedLength > LOOSE.ofShared * sharedLength;
  const isLoose = LOOSE.signs.some(
    (sign) =>
      closeShare > sign.ofUnshared &&
      median <= Math.min(sign.gap, sign.ofEdge * medianEdge) &&
      (outweighsShared || !sign.mustOutweighShared),
  );
  const finest = Math.min(EXACT.widest, EXACT.ofEdge * medianEdge);
  if (!isLoose) return { isLoose, reach: finest, shortestBorder: EXACT.border * finest, slivers: [] };
  const reach = Math.min(WIDEST_SEAM, LOOSE.reach * Math.max(median, SOURCE_STEP));
  const slivers = sliversAmong(gaps, unsharedLength / SEAM_SAMPLES);
  return { isLoose, reach, shortestBorder: LOOSE.border * reach, slivers };
}
