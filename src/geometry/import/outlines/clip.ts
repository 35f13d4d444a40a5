import * as clipper from 'clipper2-ts';
import { indexOfBoxes } from '../../boxes';
import type { Point, Polygon, Ring } from '../../map';
import { crossingOf, type Box } from '../../plane';
import { surrounds, type Region } from '../../region';
import { edgesOf, finderOf } from './edges';
import type { Effort } from './effort';
import { meshOf, type Mesh } from './mesh';
import { Unusable } from '../result';
import { CRACK, MAX_CROSSINGS, STEPS } from '../tolerances';

/** Clipping for outlines of any complexity: what it will cost is reckoned first. Lengths are in its integers. */

const { NonZero } = clipper.FillRule;
/** Corners of 15° or more survive growing and shrinking. */
const MITRE = 8;
/** How often an outline that crosses itself is drawn back. */
const RETREATS = 3;

export function regionFrom(rings: readonly Ring[], steps: number): Region {
  return rings.map((ring) =>
    ring.slice(1).map(([x, y]) => ({ x: Math.round(x * steps), y: Math.round(y * steps) })),
  );
}

export const boxOfPath = (path: clipper.Path64): Box => clipper.getBounds(path);

/** Counting stops soon after `limit`. */
function crossingsIn(mesh: Mesh, limit: number, effort: Effort): number {
  const { points } = mesh;
  const edges = edgesOf(mesh);
  const find = finderOf(edges, points, effort);
  let crossings = 0;
  for (const { from, to, owners } of edges) {
    for (const other of find(points[from]!, points[to]!, 0)) {
      if (other.from <= from || other.from === to || other.to === from || other.to === to) continue;
      if (crossingOf(points[from]!, points[to]!, points[other.from]!, points[other.to]!))
        crossings += Math.ceil(owners.length / 2);
    }
    if (crossings > limit) break;
  }
  return crossings;
}

/** Every crossing becomes a corner, and a scribble of a few thousand points has millions. */
export function refuseScribbles(mesh: Mesh, effort: Effort): void {
  if (crossingsIn(mesh, MAX_CROSSINGS, effort) > MAX_CROSSINGS) throw new Unusable('too-tangled');
}

/** The library sweeps down the sheet, and at each corner's height visits every edge that spans it. */
function stepsToSweep(region: Region): number {
  const changes = new Map<number, number>();
  let points = 0;
  for (const path of region) {
    points += path.length;
    for (const [index, { y }] of path.entries()) {
      const onwards =
        Math.sign(path.at(index - 1)!.y - y) + Math.sign(path[(index + 1) % path.length]!.y - y);
      changes.set(y, (changes.get(y) ?? 0) + onwards);
    }
  }
  let [spanning, visits, most] = [0, 0, 0];
  for (const y of Float64Array.from(changes.keys()).sort()) {
    visits += spanning += changes.get(y)!;
    most = Math.max(most, spanning);
  }
  return STEPS.pointClipped * points + STEPS.edgeSwept * (visits + most ** 2 / 4);
}

export function clipped(
  kind: 'difference' | 'intersect',
  region: Region,
  other: Region,
  effort: Effort,
): Region {
  effort(stepsToSweep([...region, ...other]));
  return clipper[kind](region, other, NonZero);
}

/** With no ring that crosses itself or another. */
export function united(region: Region, effort: Effort): Region {
  effort(stepsToSweep(region));
  return clipper.union(region, NonZero);
}

/** A negative distance shrinks. */
export function offset(region: Region, by: number, effort: Effort): Region {
  effort(STEPS.offset * stepsToSweep(region));
  return clipper.inflatePaths(region, by, clipper.JoinType.Miter, clipper.EndType.Polygon, MITRE);
}

/** Twice the area over the perimeter: the width of a strip, or the radius of a disc. */
export function thicknessOf(path: clipper.Path64): number {
  const perimeter = path.reduce(
    (sum, { x, y }, at) => sum + Math.hypot(x - path.at(at - 1)!.x, y - path.at(at - 1)!.y),
    0,
  );
  return (2 * Math.abs(clipper.area(path))) / perimeter;
}

/** The library may hand back a ring that touches itself at a corner. This parts it there. */
function loopsOf(path: clipper.Path64): Region {
  const loops: Region = [];
  const open: clipper.Path64 = [];
  const places = new Map<number, number>();
  const keyFor = ({ x, y }: clipper.Point64): number => x * 2 ** 26 + y;
  for (const point of path) {
    const place = places.get(keyFor(point));
    if (place !== undefined) loops.push(open.splice(place));
    for (const gone of place === undefined ? [] : loops.at(-1)!) places.delete(keyFor(gone));
    places.set(keyFor(point), open.push(point) - 1);
  }
  return [...loops, open];
}

/** Whether a ring turns back on itself at a corner, or stumbles, by no more than rounding explains. */
function isHair(before: clipper.Point64, corner: clipper.Point64, after: clipper.Point64): boolean {
  const [inX, inY, outX, outY] = [
    corner.x - before.x,
    corner.y - before.y,
    after.x - corner.x,
    after.y - corner.y,
  ];
  const longer = Math.max(Math.hypot(inX, inY), Math.hypot(outX, outY));
  return inX * outX + inY * outY <= 0 && Math.abs(inX * outY - inY * outX) <= CRACK.steps * longer;
}

function shaved(path: clipper.Path64): clipper.Path64 {
  const kept: clipper.Path64 = [];
  for (const point of path) {
    while (kept.length > 1 && isHair(kept.at(-2)!, kept.at(-1)!, point)) kept.pop();
    kept.push(point);
  }
  while (kept.length > 2) {
    if (isHair(kept.at(-2)!, kept.at(-1)!, kept[0]!)) kept.pop();
    else if (isHair(kept.at(-1)!, kept[0]!, kept[1]!)) kept.shift();
    else break;
  }
  return kept;
}

/** Without the hairs and crumbs that rounding leaves. Where two shores still cross, they are drawn back by a step or two. */
export function untwisted(region: Region, effort: Effort): Region {
  const clean = (paths: Region): Region =>
    paths
      .flatMap(loopsOf)
      .map(shaved)
      .filter((path) => thicknessOf(path) > CRACK.steps);
  const isTwisted = (paths: Region): boolean => {
    const rings = paths.map((path) => [...path, path[0]!].map(({ x, y }): Point => [x, y]));
    return crossingsIn(meshOf([rings.map((ring) => [ring])], 1), 0, effort) > 0;
  };
  let result = clean(united(region.map(shaved), effort));
  for (let tries = 0; tries < RETREATS && isTwisted(result); tries++)
    result = clean(offset(result, -CRACK.steps / 2, effort));
  return result;
}

/** The pieces of a region that has been clipped, the largest first. */
export function polygonsFrom(region: Region, steps: number, effort: Effort): Polygon[] {
  const rings = region.map((path) => ({ path, area: clipper.area(path) })).sort((a, b) => b.area - a.area);
  const outlines = rings.filter(({ area }) => area > 0);
  if (outlines.length === 0) return [];
  const pieces = outlines.map(({ path }) => [path]);
  const index = indexOfBoxes(outlines.map(({ path }) => boxOfPath(path)));
  for (const { path, area } of rings) {
    if (area >= 0) continue;
    const { x, y } = path[0]!;
    const hosts = index.search(x, y, x, y, (at) => outlines[at]!.area > -area).sort((a, b) => b - a);
    const host = hosts.find((at, rank) => {
      if (rank === hosts.length - 1) return true;
      effort(hosts.length + outlines[at]!.path.length);
      return surrounds(outlines[at]!.path, path);
    });
    if (host !== undefined) pieces[host]!.push(path);
  }
  // Adding zero turns the −0 of rounding into the 0 that comes back from a save.
  return pieces.map((piece) =>
    piece.map((path) => [...path, path[0]!].map(({ x, y }) => [x / steps + 0, y / steps + 0])),
  );
}
