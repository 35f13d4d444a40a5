import type { MultiPolygon, Point, Ring } from '../../map';
import { distance } from '../../plane';

/** A closed ring, as indexes into a mesh's points. */
export type Circuit = readonly number[];

/** Countries that hold their points in common, so that whatever is done to a border is done to both sides. */
export interface Mesh {
  readonly points: readonly Point[];
  /** Each country's rings. Those round land have a positive area, and holes a negative one. */
  readonly shapes: readonly (readonly Circuit[])[];
}

/** More than any index or any count of steps across the sheet, and small enough that its square is exact. */
const KEY_BASE = 2 ** 26;

export function keyOfPair(a: number, b: number): number {
  return Math.min(a, b) * KEY_BASE + Math.max(a, b);
}

export function pairIn(key: number): [number, number] {
  return [Math.floor(key / KEY_BASE), key % KEY_BASE];
}

export function withoutRepeats(circuit: Circuit): Circuit {
  return circuit.filter((point, index) => point !== circuit[index - 1]);
}

export const ringOf = (circuit: Circuit, points: readonly Point[]): Ring => circuit.map((at) => points[at]!);

export function signedArea(circuit: Circuit, points: readonly Point[]): number {
  const [x, y] = points[circuit[0]!]!;
  let twice = 0;
  for (let index = 2; index < circuit.length; index++) {
    const from = points[circuit[index - 1]!]!;
    const to = points[circuit[index]!]!;
    twice += (from[0] - x) * (to[1] - y) - (to[0] - x) * (from[1] - y);
  }
  return twice / 2;
}

/** The side of a square of the same area. */
export const sizeOf = (circuit: Circuit, points: readonly Point[]): number =>
  Math.sqrt(Math.abs(signedArea(circuit, points)));

export function perimeterOf(circuit: Circuit, points: readonly Point[]): number {
  let length = 0;
  for (let at = 1; at < circuit.length; at++)
    length += distance(points[circuit[at - 1]!]!, points[circuit[at]!]!);
  return length;
}

export function placeOfMost(values: readonly number[]): number {
  return values.reduce((most, value, index) => (value > values[most]! ? index : most), 0);
}

export function pointsIn(shapes: Mesh['shapes']): number {
  return shapes.flat().reduce((sum, circuit) => sum + circuit.length, 0);
}

/** Numbers points as they come. A table of its own takes a tenth of the memory of a `Map`. */
function numbering(points: Point[], count: number, step: number): (point: Point) => number {
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * count + 2))).fill(-1);
  return (point) => {
    const x = Math.round(point[0] / step);
    const y = Math.round(point[1] / step);
    const mixed = Math.imul(Math.imul(x, 0x9e3779b1) ^ (x >>> 13) ^ y, 0x85ebca6b);
    for (let slot = mixed ^ (mixed >>> 15); ; slot++) {
      const index = slots[slot & (slots.length - 1)]!;
      if (index < 0) return (slots[slot & (slots.length - 1)] = points.push(point) - 1);
      const known = points[index]!;
      if (Math.round(known[0] / step) === x && Math.round(known[1] / step) === y) return index;
    }
  };
}

/** Points that agree to a step are one. A polygon's largest ring is its outline, wherever it is listed. */
export function meshOf(shapes: readonly MultiPolygon[], step: number): Mesh {
  const points: Point[] = [];
  const count = shapes.flat(2).reduce((sum, ring) => sum + ring.length, 0);
  const indexOf = numbering(points, count, step);
  const circuitsOf = (rings: readonly Ring[]): Circuit[] => {
    const circuits = rings.map((ring) => withoutRepeats(ring.map(indexOf)));
    const areas = circuits.map((circuit) => signedArea(circuit, points));
    const outline = placeOfMost(areas.map(Math.abs));
    return circuits.map((circuit, at) =>
      areas[at]! >= 0 === (at === outline) ? circuit : circuit.toReversed(),
    );
  };
  return { points, shapes: shapes.map((polygons) => polygons.flatMap(circuitsOf)) };
}

export function withCircuits(mesh: Mesh, change: (circuit: Circuit, owner: number) => Circuit): Mesh {
  const shapes = mesh.shapes.map((circuits, owner) => circuits.map((circuit) => change(circuit, owner)));
  return { points: mesh.points, shapes };
}

/** Without the points that no ring uses. */
export function compacted(mesh: Mesh): Mesh {
  const points: Point[] = [];
  const places = new Int32Array(mesh.points.length).fill(-1);
  const placeOf = (old: number): number =>
    places[old]! < 0 ? (places[old] = points.push(mesh.points[old]!) - 1) : places[old]!;
  return { shapes: withCircuits(mesh, (circuit) => circuit.map(placeOf)).shapes, points };
}

/** Puts points into edges. `between` gives them in order from an edge's lower index to its higher. */
export function withInsertions(
  mesh: Mesh,
  between: (low: number, high: number) => Circuit | undefined,
): Mesh {
  return withCircuits(mesh, (circuit) => {
    const longer = circuit.slice(0, 1);
    for (let index = 1; index < circuit.length; index++) {
      const [from, to] = [circuit[index - 1]!, circuit[index]!];
      for (const point of (from < to ? between(from, to) : between(to, from)?.toReversed()) ?? [])
        longer.push(point);
      longer.push(to);
    }
    return longer;
  });
}
