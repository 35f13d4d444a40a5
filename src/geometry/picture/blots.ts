import type { Plane } from './raster';
import { BLOT } from './tolerances';

const SEEN = 2;

function isWriting(pixels: Int32Array, width: number, letter: number): boolean {
  if (pixels.length < BLOT.grain) return true;
  let [left, top, right, bottom] = [width, pixels[0]!, 0, 0];
  let [sumX, sumY, sumXX, sumXY, sumYY] = [0, 0, 0, 0, 0];
  for (let index = 0; index < pixels.length; index++) {
    const at = pixels[index]!;
    const x = at % width;
    const y = (at - x) / width;
    left = Math.min(left, x);
    right = Math.max(right, x + 1);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y + 1);
    sumX += x;
    sumY += y;
    sumXX += x * x;
    sumXY += x * y;
    sumYY += y * y;
  }
  const [wide, high, count] = [right - left, bottom - top, pixels.length];
  if (Math.max(wide, high) < BLOT.grain) return true;
  if (Math.min(wide, high) > letter) return false;
  const [xx, yy] = [sumXX / count - (sumX / count) ** 2, sumYY / count - (sumY / count) ** 2];
  const spread = Math.hypot((xx - yy) / 2, sumXY / count - (sumX * sumY) / count ** 2);
  const [long, thick] = [Math.sqrt((xx + yy) / 2 + spread), Math.sqrt(Math.max(0, (xx + yy) / 2 - spread))];
  if (thick <= BLOT.stroke + BLOT.bend * long && long >= 2 * thick) return false;
  return Math.max(wide, high) <= letter || count >= BLOT.word * wide * high;
}

/** Rubs out grain, letters, numbers and words that touch no line. A dash, or a piece of a broken line, stays. */
export function removeWriting({ width, data }: Plane, letter: number): void {
  const queue = new Int32Array(data.length);
  for (let start = data.indexOf(1); start >= 0; start = data.indexOf(1, start)) {
    let count = 1;
    queue[0] = start;
    data[start] = SEEN;
    for (let next = 0; next < count; next++) {
      const at = queue[next]!;
      const x = at % width;
      const first = x > 0 ? -1 : 0;
      const last = x < width - 1 ? 1 : 0;
      for (let row = at < width ? at : at - width; row <= at + width && row < data.length; row += width) {
        for (let other = row + first; other <= row + last; other++) {
          if (data[other] !== 1) continue;
          data[other] = SEEN;
          queue[count++] = other;
        }
      }
    }
    const pixels = queue.subarray(0, count);
    if (isWriting(pixels, width, letter)) for (const at of pixels) data[at] = 0;
  }
  for (let at = 0; at < data.length; at++) data[at]! >>= 1;
}
