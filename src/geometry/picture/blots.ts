import { planeOf, shrunkSize, type Plane } from './raster';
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

/** Visits each group of marked pixels that hang together. Those that are left marked end as 1. */
function forEachBlot({ width, data }: Plane, visit: (pixels: Int32Array) => void): void {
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
    visit(queue.subarray(0, count));
  }
  for (let at = data.indexOf(SEEN); at >= 0; at = data.indexOf(SEEN, at + 1)) data[at] = 1;
}

function rubOut({ data }: Plane, pixels: Int32Array): void {
  for (let index = 0; index < pixels.length; index++) data[pixels[index]!] = 0;
}

/** Rubs out grain, letters, numbers and words that touch no line. A dash, or a piece of a broken line, stays. */
export function removeWriting(ink: Plane, letter: number): void {
  forEachBlot(ink, (pixels) => {
    if (isWriting(pixels, ink.width, letter)) rubOut(ink, pixels);
  });
}

/**
 * Rubbing out the ruling nicks the lines, whose corners then look like letters, and leaves dashes that look like
 * pieces of a line. So on ruled paper a small mark is also judged by whether it leads to a line.
 */
export function removeWritingAmidRuling(ink: Plane, letter: number): void {
  const { width } = ink;
  const blocks = planeOf(shrunkSize(ink, BLOT.nick));
  const blockOf = (at: number): number =>
    ((at / width / BLOT.nick) | 0) * blocks.width + (((at % width) / BLOT.nick) | 0);
  const isLined = new Uint8Array(blocks.data.length);
  const doubtful: Int32Array[] = [];
  forEachBlot(ink, (pixels) => {
    const isMark = isWriting(pixels, width, letter);
    if (pixels.length < BLOT.grain || (isMark && pixels.length > BLOT.corner)) return rubOut(ink, pixels);
    for (let index = 0; index < pixels.length; index++) blocks.data[blockOf(pixels[index]!)] = 1;
    if (pixels.length < BLOT.dash || isMark) doubtful.push(pixels.slice());
    else if (pixels.length >= BLOT.line) isLined[blockOf(pixels[0]!)] = 1;
  });
  forEachBlot(blocks, (group) => {
    if (!group.some((block) => isLined[block])) rubOut(blocks, group);
  });
  for (const pixels of doubtful) if (!blocks.data[blockOf(pixels[0]!)]) rubOut(ink, pixels);
}
