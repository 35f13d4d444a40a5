import { addTo } from '../../../base/lists';
import type { Point } from '../../map';
import { along } from '../../plane';
import { faces, gapTo, stationOf, type Edge, type EdgeFinder } from '../outlines/edges';
import { keyOfPair } from '../outlines/mesh';
import {
  CRACK,
  EXACT,
  GUTTER,
  LOOSE,
  SEAM_OF_RING,
  SEAM_SAMPLES,
  SLIVER,
  SOURCE_STEP,
  WIDEST_SEAM,
} from '../tolerances';

export interface Seams {
  /** Whether the file's borders, by and large, fail to coincide. */
  readonly isLoose: boolean;
  /** Outlines this close are one line. */
  readonly reach: number;
  /** The least length of such a line that makes a border. */
  readonly shortestBorder: number;
  /** Pairs of countries, as keys, with only a long thin gap between them. */
  readonly slivers: readonly number[];
  /** For the countries whose own pieces do not quite meet, the widest gap to close. */
  readonly cracks: ReadonlyMap<number, number>;
}

function lengthOfAll(edges: readonly Edge[]): number {
  return edges.reduce((sum, { length }) => sum + length, 0);
}

function quantileOf(values: readonly number[], share = 0.5): number {
  return Float64Array.from(values).sort()[Math.floor(values.length * share)] ?? 0;
}

/** What lies opposite a point of an outline. The width is infinite where nothing does. */
interface Gap {
  readonly width: number;
  readonly edge: Edge;
  readonly facing: Edge;
}

const widthsOf = (gaps: readonly Gap[]): number[] => gaps.map(({ width }) => width);

/** From evenly spaced points, the gaps to other countries and to the country's own pieces. */
function gapsAlong(
  unshared: readonly Edge[],
  points: readonly Point[],
  find: EdgeFinder,
  widest: number,
): Gap[] {
  const spacing = lengthOfAll(unshared) / SEAM_SAMPLES;
  const gaps: Gap[] = [];
  let next = spacing / 2;
  for (const edge of unshared) {
    for (; next < edge.length; next += spacing) {
      const point = along(points[edge.from]!, points[edge.to]!, next / edge.length);
      let nearest: Gap = { width: Infinity, edge, facing: edge };
      for (const facing of find(point, point, widest)) {
        if (!faces(edge, facing, points)) continue;
        const width = gapTo(point, facing, points);
        const isOwnRing = facing.ring === edge.ring;
        const limit = isOwnRing ? CRACK.inRing : SEAM_OF_RING * Math.min(edge.size, facing.size);
        if (width <= Math.min(widest, limit, nearest.width)) nearest = { width, edge, facing };
      }
      gaps.push(nearest);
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
    const pair = keyOfPair(edge.owners[0]!, facing.owners[0]!);
    samples.set(pair, (samples.get(pair) ?? 0) + 1);
  }
  const needed = Math.max(SLIVER.samples, SLIVER.outline / spacing);
  return [...samples].filter(([, count]) => count >= needed).map(([pair]) => pair);
}

const isInner = ({ width, edge, facing }: Gap): boolean =>
  width < Infinity && edge.owners[0] === facing.owners[0];

/** Pieces that face each other along most of their outlines are districts, and not islands. */
function cracksAmong(samples: readonly Gap[]): Map<number, number> {
  const byCountry = new Map<number, Gap[]>();
  for (const gap of samples) addTo(byCountry, gap.edge.owners[0]!, gap);
  const cracks = new Map<number, number>();
  for (const [country, gaps] of byCountry) {
    const inner = widthsOf(gaps.filter(isInner));
    if (inner.some((width) => width <= CRACK.width)) cracks.set(country, CRACK.width);
    const median = quantileOf(inner);
    const share = median <= CRACK.width ? CRACK.ofOutline / 2 : CRACK.ofOutline;
    if (inner.length >= Math.max(CRACK.samples, share * gaps.length))
      cracks.set(
        country,
        Math.max(2 * CRACK.width, Math.min(WIDEST_SEAM, LOOSE.reach * median), GUTTER.reach * median),
      );
  }
  return cracks;
}

/** No fixed tolerance tells a strait from a badly drawn border, so the tolerances are measured for each file. */
export function seamsOf(
  edges: readonly Edge[],
  points: readonly Point[],
  findUnshared: EdgeFinder,
  isDrawing: boolean,
): Seams {
  const unshared = edges.filter(({ owners }) => owners.length === 1);
  const unsharedLength = lengthOfAll(unshared);
  const spacing = unsharedLength / SEAM_SAMPLES;
  const samples = gapsAlong(unshared, points, findUnshared, isDrawing ? GUTTER.widest : WIDEST_SEAM);
  const cracks = cracksAmong(samples);
  const outer = samples.filter((gap) => !isInner(gap) || gap.width > (cracks.get(gap.edge.owners[0]!) ?? 0));
  const foreign = outer.filter((gap) => gap.width < Infinity && !isInner(gap));
  const sharedLength = lengthOfAll(edges) - unsharedLength;
  const outweighsShared = ({ length }: readonly Gap[]): boolean =>
    length * spacing > LOOSE.ofShared * sharedLength;

  const gutter = quantileOf(widthsOf(foreign));
  const isEven = quantileOf(widthsOf(foreign), 1 / 4) >= GUTTER.evenness * gutter;
  if (
    isDrawing &&
    gutter > GUTTER.narrowest &&
    isEven &&
    foreign.length > GUTTER.ofOutline * outer.length &&
    outweighsShared(foreign)
  ) {
    const reach = GUTTER.reach * gutter;
    return { isLoose: true, reach, shortestBorder: LOOSE.border * reach, slivers: [], cracks };
  }

  const gaps = foreign.filter(({ width }) => width <= WIDEST_SEAM);
  const median = quantileOf(widthsOf(gaps));
  const medianEdge = quantileOf(edges.map(({ length }) => length));
  const isLoose = LOOSE.signs.some(
    (sign) =>
      gaps.length > sign.ofUnshared * outer.length &&
      median <= Math.min(sign.gap, sign.ofEdge * medianEdge) &&
      (outweighsShared(gaps) || !sign.mustOutweighShared),
  );
  const finest = Math.min(EXACT.widest, EXACT.ofEdge * medianEdge);
  if (!isLoose) return { isLoose, reach: finest, shortestBorder: EXACT.border * finest, slivers: [], cracks };
  const reach = Math.min(WIDEST_SEAM, LOOSE.reach * Math.max(median, SOURCE_STEP));
  return {
    isLoose,
    reach,
    shortestBorder: LOOSE.border * reach,
    slivers: sliversAmong(gaps, spacing),
    cracks,
  };
}

/**
 * Pairs of countries, as keys, that face each other for many times the width of the gap between them. The file's
 * usual gap says nothing of a border that is very short, or that alone was drawn badly.
 */
export function hairlinesAmong(
  loose: readonly Edge[],
  points: readonly Point[],
  find: EdgeFinder,
  { widest, ratio, shortest }: { widest: number; ratio: number; shortest: number },
): number[] {
  const stretches = new Map<number, { width: number; length: number }[]>();
  for (const edge of loose) {
    const [from, to] = [points[edge.from]!, points[edge.to]!];
    for (const other of find(from, to, widest)) {
      if (other.owners[0]! <= edge.owners[0]! || !faces(edge, other, points)) continue;
      const start = Math.max(0, stationOf(points[other.to]!, edge, points));
      const end = Math.min(edge.length, stationOf(points[other.from]!, edge, points));
      const gapAt = (station: number): number => gapTo(along(from, to, station / edge.length), other, points);
      const width = end > start ? Math.max(gapAt(start), gapAt(end)) : Infinity;
      if (width <= widest)
        addTo(stretches, keyOfPair(edge.owners[0]!, other.owners[0]!), { width, length: end - start });
    }
  }
  return [...stretches.keys()].filter((pair) => {
    let run = 0;
    const finestFirst = stretches.get(pair)!.sort((a, b) => a.width - b.width);
    return finestFirst.some(({ width, length }) => (run += length) >= Math.max(shortest, ratio * width));
  });
}
