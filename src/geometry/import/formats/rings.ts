import type Flatbush from 'flatbush';
import { holds, indexOfBoxes } from '../../boxes';
import type { Point, Polygon, Ring } from '../../map';
import { along, boxOf, signedArea, type Box } from '../../plane';
import type { Meter } from './allowance';

interface Loop {
  readonly ring: Ring;
  readonly box: Box;
  /** Its sign is the way round. */
  readonly area: number;
  edges?: Flatbush;
  /** How often the path goes round a point just inside it. */
  winding: number;
  /** The polygon that such a point is in, if it is filled. */
  polygon?: Ring[];
}

/** Where along a ring it is tested. Rings may touch, so the majority decides. */
const SAMPLES = [0.1, 0.45, 0.8];

function surrounds(loop: Loop, [x, y]: Point, count: Meter): boolean {
  const { ring } = loop;
  loop.edges ??= indexOfBoxes(ring.slice(1).map((to, at) => boxOf([ring[at]!, to])));
  const near = loop.edges.search(x, y, Infinity, y);
  count(near.length + 10);
  const crossed = near.filter((at) => {
    const [from, to] = [ring[at]!, ring[at + 1]!];
    return from[1] > y !== to[1] > y && x < along(from, to, (y - from[1]) / (to[1] - from[1]))[0];
  });
  return crossed.length % 2 === 1;
}

function liesIn({ ring }: Loop, outer: Loop, count: Meter): boolean {
  const inside = SAMPLES.filter((share) => {
    const at = Math.floor(share * (ring.length - 1));
    return surrounds(outer, along(ring[at]!, ring[at + 1]!, 0.5), count);
  });
  return inside.length * 2 > SAMPLES.length;
}

/** Sorts a heap of closed rings, as shapefiles and SVG paths have them, into outlines and their holes. */
export function nested(rings: readonly Ring[], rule: 'evenodd' | 'nonzero', count: Meter): Polygon[] {
  if (rings.length < 2) return rings.map((ring) => [ring]);
  const loops = rings
    .map((ring): Loop => ({ ring, box: boxOf(ring), area: signedArea(ring), winding: 0 }))
    .sort((a, b) => Math.abs(b.area) - Math.abs(a.area));
  const index = indexOfBoxes(loops.map(({ box }) => box));
  const polygons: Ring[][] = [];
  for (const [at, loop] of loops.entries()) {
    const near = index.search(loop.box.left, loop.box.top, loop.box.left, loop.box.top);
    count(near.length * 4);
    const parent = near
      .filter((other) => other < at && Math.abs(loops[other]!.area) > Math.abs(loop.area))
      .sort((a, b) => b - a)
      .map((other) => loops[other]!)
      .find((outer) => holds(outer.box, loop.box) && liesIn(loop, outer, count));
    loop.winding = (parent?.winding ?? 0) + (loop.area < 0 ? -1 : 1);
    const isFilled = (rule === 'evenodd' ? loop.winding % 2 : loop.winding) !== 0;
    if (!isFilled) parent?.polygon?.push(loop.ring);
    else if (parent?.polygon) loop.polygon = parent.polygon;
    else polygons.push((loop.polygon = [loop.ring]));
  }
  return polygons;
}
