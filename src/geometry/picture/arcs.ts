import type { Point } from '../map';
import { WATER } from './land';
import type { Labels } from './raster';

/** A stretch of boundary along the pixels' edges, from one junction to the next, or once round an island. */
export interface Arc {
  /** The numbers on either side, as seen when following it on the screen. */
  readonly left: number;
  readonly right: number;
  /** The corners of pixels at which it starts and ends, numbered row by row. */
  readonly from: number;
  readonly to: number;
  /** Its ends, and between them the middle of each pixel's edge. Such lines never cross each other. */
  readonly points: readonly Point[];
}

/** East, south, west and north. */
const STEP_X = [1, 0, -1, 0];
const STEP_Y = [0, 1, 0, -1];

export function arcsOf({ width, height, data }: Labels): Arc[] {
  // With water all round, a corner has the same number as the pixel to its north-west.
  const stride = width + 2;
  const padded = new Int32Array(stride * (height + 2)).fill(WATER);
  for (let y = 0; y < height; y++)
    padded.set(data.subarray(y * width, (y + 1) * width), (y + 1) * stride + 1);
  const around = [1, stride + 1, stride, 0];
  const leftOf = (corner: number, way: number): number => padded[corner + around[way]!]!;
  const rightOf = (corner: number, way: number): number => padded[corner + around[(way + 1) & 3]!]!;
  const waysFrom = (corner: number): number[] =>
    [0, 1, 2, 3].filter((way) => leftOf(corner, way) !== rightOf(corner, way));
  const walked = new Uint8Array(padded.length);

  const follow = (from: number, first: number): Arc => {
    let [corner, way, x, y] = [from, first, from % stride, Math.floor(from / stride)];
    const points: Point[] = [[x, y]];
    for (;;) {
      walked[corner]! |= 1 << way;
      points.push([x + STEP_X[way]! / 2, y + STEP_Y[way]! / 2]);
      x += STEP_X[way]!;
      y += STEP_Y[way]!;
      corner = y * stride + x;
      const back = (way + 2) & 3;
      walked[corner]! |= 1 << back;
      const ways = waysFrom(corner);
      if (corner === from || ways.length > 2) break;
      way = ways[0] === back ? ways[1]! : ways[0]!;
    }
    points.push([x, y]);
    return { left: leftOf(from, first), right: rightOf(from, first), from, to: corner, points };
  };

  const corners: number[] = [];
  for (let corner = 0; corner < padded.length - stride - 1; corner++) {
    const own = padded[corner];
    if (
      own !== padded[corner + 1] ||
      own !== padded[corner + stride] ||
      own !== padded[corner + stride + 1]
    ) {
      corners.push(corner);
    }
  }
  const arcs: Arc[] = [];
  for (const corner of [...corners.filter((each) => waysFrom(each).length > 2), ...corners]) {
    for (const way of waysFrom(corner)) if (!(walked[corner]! & (1 << way))) arcs.push(follow(corner, way));
  }
  return arcs;
}
