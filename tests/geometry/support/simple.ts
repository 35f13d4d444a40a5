import type { MultiPolygon, Point } from '../../../src/geometry/map';

interface Edge {
  ring: number;
  index: number;
  count: number;
  from: Point;
  to: Point;
}

const turn = (a: Point, b: Point, c: Point): number =>
  Math.sign((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]));
const dot = (corner: Point, a: Point, b: Point): number =>
  (a[0] - corner[0]) * (b[0] - corner[0]) + (a[1] - corner[1]) * (b[1] - corner[1]);
const isOn = (point: Point, { from, to }: Edge): boolean =>
  turn(from, to, point) === 0 && dot(point, from, to) <= 0;
const parts = (one: Edge, other: Edge): boolean =>
  turn(one.from, one.to, other.from) * turn(one.from, one.to, other.to) < 0;

function clash(a: Edge, b: Edge): boolean {
  if (a.ring === b.ring && (a.index + 1) % a.count === b.index) return isOn(a.from, b) || isOn(b.to, a);
  if (a.ring === b.ring && (b.index + 1) % a.count === a.index) return clash(b, a);
  return (parts(a, b) && parts(b, a)) || isOn(a.from, b) || isOn(a.to, b) || isOn(b.from, a) || isOn(b.to, a);
}

/** Where the rings of a polygon cross or touch themselves or each other, in exact arithmetic on whole hundredths. */
export function tanglesIn(polygons: MultiPolygon): Point[] {
  return polygons.flatMap((polygon) => {
    const edges = polygon.flatMap((corners, ring) => {
      const whole = corners.map(([x, y]): Point => [Math.round(100 * x), Math.round(100 * y)]);
      return whole
        .slice(1)
        .map((to, index): Edge => ({ ring, index, count: whole.length - 1, from: whole[index]!, to }));
    });
    const left = ({ from, to }: Edge): number => Math.min(from[0], to[0]);
    edges.sort((a, b) => left(a) - left(b));
    return edges.flatMap((edge, at): Point[] => {
      const right = Math.max(edge.from[0], edge.to[0]);
      for (let next = at + 1; next < edges.length && left(edges[next]!) <= right; next++)
        if (clash(edge, edges[next]!)) return [[edge.from[0] / 100, edge.from[1] / 100]];
      return [];
    });
  });
}
