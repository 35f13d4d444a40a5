import type { MultiPolygon, Point, Polygon } from '../../../geometry/map';

/** All the edges that the same shapes have in common, or that one shape has to itself. */
export interface Seam {
  /** Places in the list of shapes. */
  readonly owners: readonly number[];
  readonly lines: readonly (readonly Point[])[];
  /** Whole rings, such as islands' shores, each as a polygon. */
  readonly loops: MultiPolygon;
}

const keyOf = (a: Point, b: Point): string => ((a[0] - b[0] || a[1] - b[1]) < 0 ? `${a} ${b}` : `${b} ${a}`);

/** Sorts every edge into one seam. An edge is shared only if both its ends are, so a border may be partly each shape's own. */
export function seamsOf(shapes: readonly MultiPolygon[]): Seam[] {
  const ownersByEdge = new Map<string, number[]>();
  const rings = shapes.flatMap((polygons, owner) =>
    polygons.flat().map((ring) => {
      const edges = ring.slice(1).map((to, at) => {
        const key = keyOf(ring[at]!, to);
        const owners = ownersByEdge.get(key) ?? [];
        if (!owners.includes(owner)) owners.push(owner);
        ownersByEdge.set(key, owners);
        return owners;
      });
      return { owner, ring, edges };
    }),
  );
  const seams = new Map<string, { owners: number[]; lines: Point[][]; loops: Polygon[] }>();
  for (const { owner, ring, edges } of rings) {
    const names = edges.map(String);
    let start = 0;
    edges.forEach((owners, at) => {
      const name = names[at]!;
      if (name === names[at + 1]) return;
      const line = ring.slice(start, at + 2);
      start = at + 1;
      if (owners[0] !== owner) return;
      const seam = seams.get(name) ?? { owners, lines: [], loops: [] };
      seams.set(name, seam);
      if (line.length === ring.length) seam.loops.push([ring]);
      else seam.lines.push(line);
    });
  }
  return [...seams.values()];
}

/** SVG path data for a seam's lines, without its loops. */
export const linesPath = ({ lines }: Seam): string => lines.map((line) => `M${line.join('L')}`).join('');
