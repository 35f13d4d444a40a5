import { clamp } from '../../../base/arithmetic';
import { BASE, CELL, COLUMNS, fromBase, ROWS, toBase, type Vector } from '../../../game/siege/field';
import { isOnTable, type Piece } from '../../../game/siege/pieces';
import { boxesOf } from './bodies';
import { depthOf, NEAR, project, rayThrough, type Camera, type Spot } from './camera';
import { distanceToEdge, hullOf } from './outline';
import type { Pick } from './scene';
import { between, cornersOf, dot, minus, plus, type Box } from './space';

/** Pixels by which a finger may miss: half a target's least size. */
const PICK_REACH = 22;
/** A point on a face lies between two cells, so it is moved this share of the way into its block. */
const INWARDS = 0.02;

/** The depth at which a ray enters a box, or Infinity. */
export function entryInto({ at, axes, half }: Box, eye: Vector, ray: Vector): number {
  let [entry, exit] = [NEAR, Infinity];
  axes.forEach((axis, index) => {
    const [offset, pace] = [dot(minus(at, eye), axis), dot(ray, axis)];
    const ends = [(offset - half[index]!) / pace, (offset + half[index]!) / pace];
    entry = Math.max(entry, Math.min(...ends));
    exit = Math.min(exit, Math.max(...ends));
  });
  return entry <= exit ? entry : Infinity;
}

function least<Item>(items: readonly Item[], measure: (item: Item) => number, limit: number): Item | null {
  let best: Item | null = null;
  for (const item of items) {
    const value = measure(item);
    if (value < limit) [best, limit] = [item, value];
  }
  return best;
}

/** The cell under `point`, or the nearest one if the edge of its base is within reach of `spot`. */
function cellUnder(camera: Camera, point: Vector, spot: Spot): Pick['cell'] {
  const side = point[0] < 0 ? 0 : 1;
  const [ahead, height, right] = toBase(side, point);
  const [deep, wide] = [BASE.depth / 2, BASE.width / 2];
  const [x, y] = project(
    camera,
    fromBase(side, clamp(ahead, -deep, deep), height, clamp(right, -wide, wide)),
  );
  if (Math.hypot(x - spot[0], y - spot[1]) > PICK_REACH) return null;
  return {
    side,
    column: clamp(Math.floor((right + wide) / CELL), 0, COLUMNS - 1),
    row: clamp(Math.floor((deep - ahead) / CELL), 0, ROWS - 1),
  };
}

export function pickAt(camera: Camera, pieces: readonly Piece[], spot: Spot): Pick {
  const { eye } = camera;
  const ray = rayThrough(camera, spot);
  const blocks = pieces
    .filter(isOnTable)
    .flatMap(({ id, kind, pose }) => boxesOf(kind, pose).map((box) => ({ id, box })))
    .filter(({ box }) => depthOf(camera, box.at) > NEAR);
  const hit = least(blocks, ({ box }) => entryInto(box, eye, ray), Infinity);
  if (hit) {
    const point = between(plus(eye, ray, entryInto(hit.box, eye, ray)), hit.box.at, INWARDS);
    return { piece: hit.id, cell: cellUnder(camera, point, spot) };
  }
  const outlineOf = (box: Box): Spot[] => hullOf(cornersOf(box).map((corner) => project(camera, corner)));
  const near = least(blocks, ({ box }) => distanceToEdge(spot, outlineOf(box)), PICK_REACH);
  const depth = (BASE.height - eye[1]) / ray[1];
  const isOnTop = depth > NEAR && depth < Infinity;
  return { piece: near?.id ?? null, cell: isOnTop ? cellUnder(camera, plus(eye, ray, depth), spot) : null };
}
