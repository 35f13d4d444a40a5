import type { Plane, Raster } from './raster';

/** Distances are whole numbers: this many to a pixel, and four to a diagonal step. */
export const PER_PIXEL = 3;
const DIAGONAL = 4;
const FAR = 0x3fff;

export type Distances = Raster<Int16Array>;

/** One pass from a corner to the opposite one. `way` is 1 or −1. */
function sweep({ width, height, data }: Distances, way: number): void {
  const back = way * width;
  for (let row = 0; row < height; row++) {
    let at = way > 0 ? row * width : (height - row) * width - 1;
    let last = FAR;
    for (let column = 0; column < width; column++, at += way) {
      let least = Math.min(data[at]!, last + PER_PIXEL);
      if (row > 0) {
        least = Math.min(least, data[at - back]! + PER_PIXEL);
        if (column > 0) least = Math.min(least, data[at - back - way]! + DIAGONAL);
        if (column < width - 1) least = Math.min(least, data[at - back + way]! + DIAGONAL);
      }
      data[at] = last = least;
    }
  }
}

/** How far each pixel is from the nearest marked one. */
export function distancesFrom({ width, height, data }: Plane): Distances {
  const distances = { width, height, data: new Int16Array(data.length) };
  for (let at = 0; at < data.length; at++) if (!data[at]) distances.data[at] = FAR;
  sweep(distances, 1);
  sweep(distances, -1);
  return distances;
}
