import { mended } from './mend';
import { edgesOf, finderOf, keyOf, type Edge, type Mesh } from './mesh';
import { seamsOf } from './seams';

export interface Neighbourhood {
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
  faces: (owners: number[], a: number, b: number) => boolean,
): Map<number, number> {
  const lengths = new Map<number, number>();
  for (const { owners, length } of edges) {
    if (owners.length < 2) continue;
    const countries = [...new Set(owners)];
    for (const [index, a] of countries.entries()) {
      for (const b of countries.slice(0, index)) {
        if (faces(countries.length > 2 ? owners : [], a, b))
          lengths.set(keyOf(a, b), (lengths.get(keyOf(a, b)) ?? 0) + length);
      }
    }
  }
  return lengths;
}

/**
 * False if a third country runs along the edge twice: it is a strip squeezed to a line, and still lies
 * between the two.
 */
function isUnseparated(owners: readonly number[], a: number, b: number): boolean {
  return owners.every((one, index) => one === a || one === b || owners.indexOf(one) === index);
}

/** Countries that mending has squeezed to a point or a line, with the countries whose outlines hold them. */
function bordersOfSqueezed({ shapes }: Mesh): number[] {
  return shapes.flatMap((parts, squeezed) => {
    if (parts.some(([outline]) => outline!.length > 3)) return [];
    const corners = new Set(parts.flat(2));
    return shapes.flatMap((others, other) =>
      other !== squeezed && others.flat().some((circuit) => circuit.some((point) => corners.has(point)))
        ? [keyOf(squeezed, other)]
        : [],
    );
  });
}

/** Decides the borders from every point in the file, before anything is projected or simplified. */
export function neighbourhoodOf(mesh: Mesh): Neighbourhood {
  const edges = edgesOf(mesh);
  const borders = new Set(sharedLengths(edges, () => true).keys());
  const exactBorders = borders.size;

  const unshared = edges.filter(({ owners }) => owners.length === 1);
  const find = finderOf(unshared, mesh.points);
  const { isLoose, reach, shortestBorder, slivers } = seamsOf(edges, mesh.points, find);
  const mending = mended(mesh, unshared, find, reach);
  for (const [pair, length] of sharedLengths(mending.edges, isUnseparated)) {
    if (length >= shortestBorder) borders.add(pair);
  }
  if (isLoose) for (const pair of [...slivers, ...bordersOfSqueezed(mending.mesh)]) borders.add(pair);
  return { mesh: mending.mesh, borders, mendedBorders: borders.size - exactBorders };
}
