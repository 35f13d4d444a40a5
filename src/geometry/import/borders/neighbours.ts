import { dissolved } from '../outlines/dissolve';
import { edgesOf, finderOf, frontiersAmong, type Edge } from '../outlines/edges';
import type { Effort } from '../outlines/effort';
import { mended, type Reach } from './mend';
import { keyOfPair, sizeOf, type Mesh } from '../outlines/mesh';
import { hairlinesAmong, seamsOf, type Seams } from './seams';
import { HAIRLINE, WELD_OF_RING } from '../tolerances';

export interface Neighbourhood extends Pick<Seams, 'cracks' | 'reach'> {
  /** With its gaps closed. */
  readonly mesh: Mesh;
  /** Pairs of countries, as keys. */
  readonly borders: Set<number>;
  /** How many of them had no edge in common in the file. */
  readonly mendedBorders: number;
}

/** The length that each pair of countries has in common. A corner has none. */
function sharedLengths(
  edges: readonly Edge[],
  meet: (owners: number[], a: number, b: number) => boolean,
  effort: Effort,
): Map<number, number> {
  const runs = new Map<string, { owners: number[]; length: number }>();
  for (const { owners, length } of edges) {
    if (owners.length < 2) continue;
    const key = owners.join();
    runs.set(key, { owners, length: length + (runs.get(key)?.length ?? 0) });
  }
  const lengths = new Map<number, number>();
  for (const { owners, length } of runs.values()) {
    const countries = [...new Set(owners)];
    const twice = countries.length > 2 ? owners.filter((one, index) => one === owners[index - 1]) : [];
    effort(countries.length ** 2 * (4 + twice.length));
    for (const [index, a] of countries.entries()) {
      for (const b of countries.slice(0, index)) {
        if (meet(twice, a, b)) lengths.set(keyOfPair(a, b), (lengths.get(keyOfPair(a, b)) ?? 0) + length);
      }
    }
  }
  return lengths;
}

/**
 * False if a third country runs along the edge twice: it is a strip squeezed to a line, and still lies
 * between the two.
 */
function isUnseparated(twice: readonly number[], a: number, b: number): boolean {
  return twice.every((one) => one === a || one === b);
}

/** Countries that mending has squeezed to a point or a line, with the countries whose outlines hold them. */
function bordersOfSqueezed({ shapes }: Mesh): number[] {
  const squeezed = [...shapes.keys()].filter((owner) => shapes[owner]!.every(({ length }) => length <= 3));
  if (squeezed.length === 0) return [];
  return shapes.flatMap((circuits, other) => {
    const corners = new Set(circuits.flat());
    return squeezed
      .filter((one) => one !== other && shapes[one]![0]!.some((point) => corners.has(point)))
      .map((one) => keyOfPair(one, other));
  });
}

/** A tolerance that suits the file must not crush a small country that is drawn exactly. */
function reachesIn({ points, shapes }: Mesh, edges: readonly Edge[], reach: number, isLoose: boolean): Reach {
  const reaches = new Float64Array(points.length).fill(reach);
  const isShared = new Uint8Array(points.length);
  for (const { from, to, owners } of edges) if (owners.length > 1) isShared[from] = isShared[to] = 1;
  for (const circuit of shapes.flat()) {
    const most = WELD_OF_RING * sizeOf(circuit, points);
    for (const point of circuit)
      if (!isLoose || isShared[point]) reaches[point] = Math.min(reaches[point]!, most);
  }
  return (corner) => reaches[corner]!;
}

function looseAmong(unshared: readonly Edge[], { points }: Mesh, reach: number, effort: Effort): Edge[] {
  const frontiers = frontiersAmong(unshared, points, reach);
  const find = finderOf(frontiers, points, effort);
  return frontiers.filter(({ from, to, owners }) =>
    find(points[from]!, points[to]!, reach).some((other) => other.owners[0] !== owners[0]),
  );
}

/** Gives outlines that lie on each other, to within rounding, the same points. */
export function stitched(mesh: Mesh, rounding: number, effort: Effort): Mesh {
  const unshared = edgesOf(mesh).filter(({ owners }) => owners.length === 1);
  const loose = looseAmong(unshared, mesh, rounding, effort);
  return mended(mesh, loose, () => rounding, effort).mesh;
}

/** Decides the borders, before anything is projected. Outlines may have been thinned by up to `blur`. */
export function neighbourhoodOf(mesh: Mesh, blur: number, isDrawing: boolean, effort: Effort): Neighbourhood {
  const edges = edgesOf(mesh);
  const borders = new Set(sharedLengths(edges, () => true, effort).keys());
  const exactBorders = borders.size;

  const unshared = edges.filter(({ owners }) => owners.length === 1);
  const find = finderOf(unshared, mesh.points, effort);
  const seams = seamsOf(edges, mesh.points, find, isDrawing);
  const reach = Math.max(seams.reach, blur);
  const hairline = seams.isLoose ? HAIRLINE.loose : HAIRLINE.exact;
  const near = looseAmong(unshared, mesh, Math.max(reach, hairline.widest), effort);
  const loose = reach < hairline.widest ? looseAmong(near, mesh, reach, effort) : near;
  const mending = mended(mesh, loose, reachesIn(mesh, edges, reach, seams.isLoose), effort);
  for (const [pair, length] of sharedLengths(mending.edges, isUnseparated, effort)) {
    if (length >= (seams.shortestBorder * reach) / seams.reach) borders.add(pair);
  }
  const unwelded = seams.isLoose
    ? [...seams.slivers, ...bordersOfSqueezed(mending.mesh)]
    : hairlinesAmong(loose, mesh.points, find, { ...HAIRLINE.short, widest: reach });
  for (const pair of [...unwelded, ...hairlinesAmong(near, mesh.points, find, hairline)]) borders.add(pair);
  const mendedBorders = borders.size - exactBorders;
  return { mesh: dissolved(mending.mesh), borders, mendedBorders, cracks: seams.cracks, reach };
}
