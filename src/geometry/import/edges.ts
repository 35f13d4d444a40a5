import Flatbush from 'flatbush';
import type { Point } from '../map';
import { distance, nearestOnSegment } from '../plane';
import type { Effort } from './effort';
import { keyOf, sizeOf, type Circuit, type Mesh } from './mesh';
import { FACING, STEPS } from './tolerances';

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
        const key = keyOf(from, to);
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
    effort(STEPS.edgeFound * found.length);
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
