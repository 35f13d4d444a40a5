import { Delaunay } from 'd3-delaunay';
import { boxOfBoxes, diagonalOf, middleOf } from '../../boxes';
import type { Point } from '../../map';
import { boxesMeet, boxOf, type Box } from '../../plane';
import type { Land } from './far';
import { placeOfMost, ringOf } from '../outlines/mesh';
import { scaleOf, type Coordinates } from './projection';
import { FAR } from '../tolerances';

const widened = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

/** Whether a box lies beyond a side of the hull of some land: in the open sea, and not in a bay or a strait. */
function offshoreOf(land: readonly Point[]): (box: Box) => boolean {
  const hull = ringOf([...Delaunay.from(land as [number, number][]).hull], land);
  const corners = hull.filter((_, index) => index % Math.ceil(hull.length / FAR.sides) === 0);
  const sides = corners.map((to, index) => {
    const from = corners.at(index - 1)!;
    const [x, y] = [from[1] - to[1], to[0] - from[0]];
    return {
      x,
      y,
      reach: hull.reduce((most, point) => Math.max(most, x * point[0] + y * point[1]), -Infinity),
    };
  });
  return ({ left, top, right, bottom }) =>
    sides.some(({ x, y, reach }) => x * (x > 0 ? left : right) + y * (y > 0 ? top : bottom) > reach);
}

/**
 * The middle for a box of this size: brought in from the open sea until it would touch something, from the
 * direction that is nearest to the true one and takes the least room from the main land.
 */
function berthFor(size: Point, bearing: number, core: Box, taken: Box, isFree: (box: Box) => boolean): Point {
  const [x, y] = middleOf(core);
  const span = diagonalOf(core);
  const boxAt = ([atX, atY]: Point): Box => ({
    left: atX - size[0] / 2,
    top: atY - size[1] / 2,
    right: atX + size[0] / 2,
    bottom: atY + size[1] / 2,
  });
  const berths = Array.from({ length: 2 * FAR.turns + 1 }, (_, index) => {
    const turn = ((index - FAR.turns) / FAR.turns) * Math.PI;
    const at = (away: number): Point => [
      x + away * Math.cos(bearing + turn),
      y + away * Math.sin(bearing + turn),
    ];
    const step = FAR.clearance * span;
    let away = diagonalOf(taken) + Math.hypot(...size) + 2 * step;
    while (away > step && isFree(widened(boxAt(at(away - step)), step))) away -= step;
    const loss = scaleOf(taken) / scaleOf(boxOfBoxes([taken, boxAt(at(away))]));
    return { middle: at(away), merit: -loss - FAR.perTurn * turn ** 2 - (FAR.perSpan * away) / span };
  });
  return berths[placeOfMost(berths.map(({ merit }) => merit))]!.middle;
}

/**
 * Moves the points of every group but the first, the nearest group first. `members` lists each group's points.
 * Gives the groups that had to shrink.
 */
export function gather(
  points: Point[],
  members: readonly number[][],
  groups: readonly Land[],
  coordinates: Coordinates,
): Set<number> {
  const main = ringOf(members[0]!, points);
  const core = boxOf(main);
  const isOffshore = offshoreOf(main);
  const [homeX, homeY] = middleOf(groups[0]!.box);
  const berthed: Box[] = [];
  const shrunk = new Set<number>();
  const isFree = (box: Box): boolean =>
    !berthed.some((other) => boxesMeet(box, other)) && (!boxesMeet(box, core) || isOffshore(box));
  for (const [number, { box: home, weight }] of groups.entries()) {
    if (number === 0 || members[number]!.length === 0) continue;
    const box = boxOf(ringOf(members[number]!, points));
    const largest = Math.max(FAR.largest, Math.sqrt(weight / groups[0]!.weight)) * diagonalOf(core);
    const scale = Math.min(1, largest / diagonalOf(box));
    if (scale < 1) shrunk.add(number);
    const [x, y] = middleOf(home);
    const east = coordinates === 'degrees' ? ((x - homeX + 900) % 360) - 180 : x - homeX;
    const bearing = Math.atan2(coordinates === 'y-down' ? y - homeY : homeY - y, east);
    const size: Point = [scale * (box.right - box.left), scale * (box.bottom - box.top)];
    const [toX, toY] = berthFor(size, bearing, core, boxOfBoxes([core, ...berthed]), isFree);
    const [fromX, fromY] = middleOf(box);
    for (const at of members[number]!)
      points[at] = [toX + (points[at]![0] - fromX) * scale, toY + (points[at]![1] - fromY) * scale];
    berthed.push(boxOf(ringOf(members[number]!, points)));
  }
  return shrunk;
}
