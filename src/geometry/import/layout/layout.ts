import { distance } from '../../plane';
import type { Lands } from './far';
import { gather } from './gather';
import {
  compacted,
  perimeterOf,
  placeOfMost,
  sizeOf,
  withCircuits,
  type Circuit,
  type Mesh,
} from '../outlines/mesh';
import { fitted, projectionFor, scaleOf, type Coordinates } from './projection';
import { divided } from '../outlines/simplify';
import { BENDING, FAR, SPECK } from '../tolerances';

export interface Layout {
  /** On the sheet. */
  readonly mesh: Mesh;
  /** The countries that were moved, whole or in part. */
  readonly moved: ReadonlySet<number>;
  /** Those of them that were also made smaller. */
  readonly shrunk: ReadonlySet<number>;
}

/** Projecting bends a parallel, so it needs points along it. */
function bendable(mesh: Mesh, scale: number): Mesh {
  const length = mesh.shapes.flat().reduce((all, circuit) => all + perimeterOf(circuit, mesh.points), 0);
  const longest = Math.max(BENDING.units / scale, BENDING.degrees, length / BENDING.points);
  return divided(mesh, (from, to) => distance(from, to) / longest);
}

/** A far group of nothing but specks would take up room and show nothing. */
function withoutFarSpecks(source: Mesh, groupAt: Lands['groupAt'], unit: number): Mesh {
  const numberOf = (circuit: Circuit): number => groupAt(source.points[circuit[0]!]!);
  const sizes = source.shapes.map((circuits) => circuits.map((circuit) => sizeOf(circuit, source.points)));
  const worthy = new Set([0]);
  for (const [owner, circuits] of source.shapes.entries())
    worthy.add(numberOf(circuits[placeOfMost(sizes[owner]!)]!));
  const visible = source.shapes
    .flatMap((circuits, owner) => circuits.map((circuit, at) => ({ circuit, size: sizes[owner]![at]! })))
    .filter(({ size }) => size >= SPECK.size * unit);
  for (const { circuit } of visible.sort((a, b) => b.size - a.size))
    if (worthy.size < FAR.groups) worthy.add(numberOf(circuit));
  return compacted({
    ...source,
    shapes: source.shapes.map((circuits) => circuits.filter((one) => worthy.has(numberOf(one)))),
  });
}

/** Projects each group of land about its own middle, and brings the far ones in, the nearest first. */
export function laidOut(
  source: Mesh,
  coordinates: Coordinates,
  { groups, groupAt }: Lands,
  bereft: Set<number>,
): Layout {
  const unit = 1 / scaleOf(groups[0]!.box);
  const kept = groups.length > 1 ? withoutFarSpecks(source, groupAt, unit) : compacted(source);
  for (const [owner, { length }] of kept.shapes.entries())
    if (length < source.shapes[owner]!.length) bereft.add(owner);
  const mesh = coordinates === 'degrees' ? bendable(kept, 1 / unit) : kept;

  const numbers = new Uint16Array(mesh.points.length);
  for (const circuit of mesh.shapes.flat()) {
    const number = groupAt(mesh.points[circuit[0]!]!);
    for (const point of circuit) numbers[point] = number;
  }
  const projections = groups.map(({ box }) => projectionFor(coordinates, box));
  const points = mesh.points.map((point, index) => projections[numbers[index]!]!(point));
  const members = groups.map((): number[] => []);
  for (const [index, number] of numbers.entries()) members[number]!.push(index);

  const shrunk = groups.length > 1 ? gather(points, members, groups, coordinates) : new Set<number>();
  const ownersOf = (test: (group: number) => boolean): Set<number> =>
    new Set(
      [...mesh.shapes.keys()].filter((owner) =>
        mesh.shapes[owner]!.some(([point]) => test(numbers[point!]!)),
      ),
    );
  // Turning y downwards mirrors the rings.
  const { shapes } = coordinates === 'y-down' ? mesh : withCircuits(mesh, (circuit) => circuit.toReversed());
  return {
    mesh: { shapes, points: fitted(points) },
    moved: ownersOf((group) => group > 0),
    shrunk: ownersOf((group) => shrunk.has(group)),
  };
}
