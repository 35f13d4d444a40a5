import Flatbush from 'flatbush';
import type { Point } from './map';
import { boxOf, type Box } from './plane';

export function boxOfBoxes(boxes: readonly Box[]): Box {
  let { left, top, right, bottom } = boxOf([]);
  for (const box of boxes) {
    left = Math.min(left, box.left);
    top = Math.min(top, box.top);
    right = Math.max(right, box.right);
    bottom = Math.max(bottom, box.bottom);
  }
  return { left, top, right, bottom };
}

export const diagonalOf = ({ left, top, right, bottom }: Box): number =>
  Math.hypot(right - left, bottom - top);

export const middleOf = ({ left, top, right, bottom }: Box): Point => [
  (left + right) / 2,
  (top + bottom) / 2,
];

export const holds = (outer: Box, inner: Box): boolean =>
  outer.left <= inner.left &&
  outer.top <= inner.top &&
  outer.right >= inner.right &&
  outer.bottom >= inner.bottom;

/** An index of at least one box. */
export function indexOfBoxes(boxes: readonly Box[]): Flatbush {
  const index = new Flatbush(boxes.length);
  for (const { left, top, right, bottom } of boxes) index.add(left, top, right, bottom);
  index.finish();
  return index;
}
