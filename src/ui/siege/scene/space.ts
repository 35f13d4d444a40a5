import { clamp } from '../../../base/arithmetic';
import type { Pose, Vector } from '../../../game/siege/field';
import { rotated } from '../../../game/siege/pieces';

export const plus = (a: Vector, b: Vector, times = 1): Vector => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];
export const minus = (a: Vector, b: Vector): Vector => plus(a, b, -1);
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const lengthOf = (a: Vector): number => Math.sqrt(dot(a, a));
export const unitOf = (a: Vector): Vector => plus([0, 0, 0], a, 1 / (lengthOf(a) || 1));
export const between = (a: Vector, b: Vector, share: number): Vector => plus(a, minus(b, a), share);
export const middleOf = (points: readonly Vector[]): Vector =>
  points.reduce((sum, point) => plus(sum, point, 1 / points.length), [0, 0, 0]);

export const eased = (share: number): number => clamp(share, 0, 1) ** 2 * (3 - 2 * clamp(share, 0, 1));
/** `count` values evenly spread from 0 to 1. */
export const shares = (count: number): number[] =>
  Array.from({ length: count }, (_, index) => index / (count - 1));

/** Where a thing stands, and its own ahead, up and right. */
export interface Place {
  readonly at: Vector;
  readonly axes: readonly [Vector, Vector, Vector];
}

export interface Box extends Place {
  readonly half: Vector;
}

export function placeOf({ at, turn }: Pose): Place {
  return { at, axes: [rotated(turn, [1, 0, 0]), rotated(turn, [0, 1, 0]), rotated(turn, [0, 0, 1])] };
}

/** Upright, and facing as nearly along `heading` as that allows. */
export function facing(at: Vector, heading: Vector = [1, 0, 0]): Place {
  const ahead = unitOf([heading[0], 0, heading[2]]);
  return { at, axes: [ahead, [0, 1, 0], cross(ahead, [0, 1, 0])] };
}

export const pointIn = ({ at, axes }: Place, [ahead, up, right]: Vector): Vector =>
  plus(plus(plus(at, axes[0], ahead), axes[1], up), axes[2], right);

export const boxIn = (place: Place, middle: Vector, half: Vector): Box => ({
  at: pointIn(place, middle),
  axes: place.axes,
  half,
});

export function cornersOf(box: Box): Vector[] {
  const [x, y, z] = box.half;
  return [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
    pointIn(box, [bits & 1 ? x : -x, bits & 2 ? y : -y, bits & 4 ? z : -z]),
  );
}

/** A circle round `at` in the plane of two unit vectors. */
export function ring(at: Vector, a: Vector, b: Vector, radius: number, count = 16): Vector[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return plus(plus(at, a, radius * Math.cos(angle)), b, radius * Math.sin(angle));
  });
}

export const levelRing = (at: Vector, radius: number, count?: number): Vector[] =>
  ring(at, [1, 0, 0], [0, 0, 1], radius, count);
