import type { Vector } from '../../../game/siege/field';
import { areaRound, depthOf, NEAR, overlap, project, type Area, type Camera } from './camera';
import { cornersOf, cross, dot, lengthOf, minus, unitOf, type Box } from './space';

/** Centimetres by which resting bodies may sink into each other and still count as apart. */
const SINKING = 0.12;
/** The sine of the angle below which two edges are parallel, and span no plane. */
const PARALLEL = 0.05;

const reachOf = ({ axes, half }: Box, normal: Vector): number =>
  half[0] * Math.abs(dot(axes[0], normal)) +
  half[1] * Math.abs(dot(axes[1], normal)) +
  half[2] * Math.abs(dot(axes[2], normal));

/** 1 if `a` may hide `b`, -1 if `b` may hide `a`, and 0 if neither can. */
function whichHides(a: Box, b: Box, eye: Vector): number {
  const [apart, toEye] = [minus(a.at, b.at), minus(eye, b.at)];
  const verdictOn = (normal: Vector): { gap: number; side: number } => {
    const [offset, reachA, reachB] = [dot(apart, normal), reachOf(a, normal), reachOf(b, normal)];
    const gap = Math.abs(offset) - reachA - reachB;
    const beyondB = (offset < 0 ? -1 : 1) * dot(toEye, normal) - reachB;
    return { gap, side: beyondB > Math.max(0, gap) ? 1 : beyondB < 0 ? -1 : 0 };
  };
  let verdicts = [...a.axes, ...b.axes].map(verdictOn);
  const parting = (): typeof verdicts => verdicts.filter(({ gap }) => gap > -SINKING);
  if (parting().length === 0) {
    const edges = a.axes.flatMap((one) => b.axes.map((other) => cross(one, other)));
    const normals = edges.filter((normal) => lengthOf(normal) > PARALLEL).map(unitOf);
    verdicts = [...verdicts, ...normals.map(verdictOn)];
  }
  const sides = new Set(parting().map(({ side }) => side));
  if (sides.size === 0) return verdicts.reduce((best, next) => (next.gap > best.gap ? next : best)).side;
  // Two parting planes can disagree only about boxes that do not overlap, and an order for those would make false cycles.
  return sides.size === 1 ? [...sides][0]! : 0;
}

/** The part of the screen that a box may cover, or null if it is behind the eye. */
function coverOf(camera: Camera, box: Box, screen: Area): Area | null {
  const corners = cornersOf(box);
  const seen = corners.filter((corner) => depthOf(camera, corner) >= NEAR);
  if (seen.length === 0) return null;
  return seen.length < corners.length ? screen : areaRound(corners.map((corner) => project(camera, corner)));
}

/** The things in sight, each after all that it hides. */
export function backToFront<Thing extends { box: Box }>(
  things: readonly Thing[],
  camera: Camera,
  screen: Area,
): Thing[] {
  const nodes = things
    .flatMap((thing) => {
      const cover = coverOf(camera, thing.box, screen);
      const depth = depthOf(camera, thing.box.at);
      return cover && overlap(cover, screen) ? [{ thing, cover, depth, hides: [] as number[] }] : [];
    })
    .sort((a, b) => b.depth - a.depth);
  nodes.forEach((a, index) => {
    for (let other = 0; other < index; other++) {
      const b = nodes[other]!;
      const side = overlap(a.cover, b.cover) ? whichHides(a.thing.box, b.thing.box, camera.eye) : 0;
      if (side > 0) a.hides.push(other);
      if (side < 0) b.hides.push(index);
    }
  });
  const visited = new Set<number>();
  const order: Thing[] = [];
  const visit = (index: number): void => {
    if (visited.has(index)) return;
    visited.add(index);
    nodes[index]!.hides.forEach(visit);
    order.push(nodes[index]!.thing);
  };
  nodes.forEach((_, index) => visit(index));
  return order;
}
