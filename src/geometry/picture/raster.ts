import { LONGEST_SIDE, MOST_ENLARGEMENT, WORKING_PIXELS } from './tolerances';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Values row by row, from the top left. */
export interface Raster<Data> extends Size {
  readonly data: Data;
}

/** Red, green, blue and opacity, as in a canvas. */
export type Picture = Raster<Uint8ClampedArray>;
export type Plane = Raster<Uint8Array>;
/** The number of the cell that each pixel lies in, or 0. */
export type Labels = Raster<Int32Array>;

export const planeOf = ({ width, height }: Size): Plane => ({
  width,
  height,
  data: new Uint8Array(width * height),
});

export const shrunkSize = ({ width, height }: Size, by: number): Size => ({
  width: Math.ceil(width / by),
  height: Math.ceil(height / by),
});

export function workingSize({ width, height }: Size): Size {
  const scale = Math.min(
    Math.sqrt(WORKING_PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
    MOST_ENLARGEMENT,
  );
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** Blue counts for more than it does to the eye, as ruling is faintest there. */
export function greyOf(picture: Picture): Plane {
  const grey = planeOf(picture);
  const [from, to] = [picture.data, grey.data];
  for (let at = 0; at < to.length; at++) {
    to[at] = (from[4 * at]! * 4 + from[4 * at + 1]! * 7 + from[4 * at + 2]! * 5) >> 4;
  }
  return grey;
}

/** The largest value in each block, whose side is a power of two. */
export function pooled(plane: Plane, by: number): Plane {
  if (by === 1) return plane;
  const { width, height, data } = plane;
  const small = planeOf(shrunkSize(plane, by));
  const to = small.data;
  const shift = 31 - Math.clz32(by);
  for (let y = 0; y < height; y++) {
    const row = (y >> shift) * small.width;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const block = row + (x >> shift);
      // Without a branch, which grain would make unpredictable.
      const lead = to[block]! - data[at]!;
      to[block]! -= lead & (lead >> 31);
    }
  }
  return small;
}

/** One pixel of each block. */
export function sampled(plane: Plane, by: number): Plane {
  const small = planeOf(shrunkSize(plane, by));
  const [from, to] = [plane.data, small.data];
  for (let y = 0, at = 0; y < small.height; y++) {
    for (let x = 0; x < plane.width; x += by) to[at++] = from[y * by * plane.width + x]!;
  }
  return small;
}

/** The values below which these shares of a plane lie. */
export function ranksOf({ data }: Plane, shares: readonly number[]): number[] {
  const STRIDE = 7;
  const counts = new Int32Array(256);
  for (let at = 0; at < data.length; at += STRIDE) counts[data[at]!]!++;
  return shares.map((share) => {
    let left = (share * data.length) / STRIDE;
    return Math.max(
      0,
      counts.findIndex((count) => (left -= count) <= 0),
    );
  });
}

export const medianOf = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
