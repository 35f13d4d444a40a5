import Flatbush from 'flatbush';
import { sum } from '../../../base/arithmetic';
import type { Point } from '../../map';
import { along, distance, nearestOnSegment } from '../../plane';
import type { Effort } from './effort';
import { keyOfPair, sizeOf, type Circuit, type Mesh } from './mesh';
import { FACING, FRONTIER, STEPS } from '../tolerances';

/** It runs the way of the first ring that has it. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly length: number;
  /** That ring, and its size. */
  readonly ring: Circuit;
  readonly size: number;
  /** A country for each time that a ring runs along it. */
  readonly owners: number[];
}

/** Each edge once; with `matters`, only those with such an end. */
export function edgesOf({ points, shapes }: Mesh, matters?: (point: number) => boolean): Edge[] {
  const edges = new Map<number, Edge>();
  for (const [owner, circuits] of shapes.entries()) {
    for (const circuit of circuits) {
      const size = sizeOf(circuit, points);
      for (let index = 1; index < circuit.length; index++) {
        const [from, to] = [circuit[index - 1]!, circuit[index]!];
        if (matters && !matters(from) && !matters(to)) continue;
        const key = keyOfPair(from, to);
        const known = edges.get(key);
        if (known) known.owners.push(owner);
        else
          edges.set(key, {
            from,
            to,
            length: distance(points[from]!, points[to]!),
            ring: circuit,
            size,
            owners: [owner],
          });
      }
    }
  }
  return [...edges.values()];
}

export type EdgeFinder = (a: Point, b: Point, reach: number) => Edge[];

/** Finds the edges whose boxes come within reach of the box round two points. */
export function finderOf(edges: readonly Edge[], points: readonly Point[], effort: Effort): EdgeFinder {
  if (edges.length === 0) return () => [];
  const index = new Flatbush(edges.length);
  for (const { from, to } of edges) index.add(...extentOf(points[from]!, points[to]!, 0));
  index.finish();
  return (a, b, reach) => {
    const found = index.search(...extentOf(a, b, reach));
    effort(found.length * (found.length > STEPS.crowd ? STEPS.edgeInCrowd : STEPS.edgeFound));
    return found.map((at) => edges[at]!);
  };
}

function extentOf(a: Point, b: Point, margin: number): [number, number, number, number] {
  return [
    Math.min(a[0], b[0]) - margin,
    Math.min(a[1], b[1]) - margin,
    Math.max(a[0], b[0]) + margin,
    Math.max(a[1], b[1]) + margin,
  ];
}

/**
 * The edges that may have another country's within reach, by the squares of a coarse grid. A coast far from
 * any neighbour then costs nothing to compare, however crowded it is.
 */
export function frontiersAmong(edges: readonly Edge[], points: readonly Point[], reach: number): Edge[] {
  const side = Math.max(FRONTIER.side, 2 * reach, sum(edges.map(({ length }) => length)) / FRONTIER.squares);
  const squaresOf = ({ from, to, length }: Edge): number[] => {
    const squares: number[] = [];
    const parts = Math.ceil(length / side);
    const at = (part: number): Point => along(points[from]!, points[to]!, part / parts);
    for (let part = 0; part < parts; part++) {
      const [left, top, right, bottom] = extentOf(at(part), at(part + 1), reach / 2);
      for (let x = Math.floor(left / side); x <= right / side; x++)
        for (let y = Math.floor(top / side); y <= bottom / side; y++) squares.push(x * 2 ** 16 + y);
    }
    return squares;
  };
  const SEVERAL = -1;
  const holders = new Map<number, number>();
  for (const edge of edges) {
    const owner = edge.owners.length > 1 ? SEVERAL : edge.owners[0]!;
    for (const square of squaresOf(edge))
      holders.set(square, (holders.get(square) ?? owner) === owner ? owner : SEVERAL);
  }
  return edges.filter((edge) => squaresOf(edge).some((square) => holders.get(square) === SEVERAL));
}

export function gapTo(point: Point, { from, to }: Edge, points: readonly Point[]): number {
  return distance(point, nearestOnSegment(point, points[from]!, points[to]!));
}

/** How far along an edge's line a point lies. */
export function stationOf(point: Point, { from, to, length }: Edge, points: readonly Point[]): number {
  const [a, b] = [points[from]!, points[to]!];
  return ((point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1])) / length;
}

/** The two sides of a seam run opposite ways. A coast that carries on into the next country does not. */
export function faces(edge: Edge, other: Edge, points: readonly Point[]): boolean {
  const run = stationOf(points[other.to]!, edge, points) - stationOf(points[other.from]!, edge, points);
  return run < -FACING * other.length;
}
