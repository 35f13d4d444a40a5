import { planeOf, type Plane } from './raster';

/** Each pixel becomes the larger of itself and the one `step` further along its row, or column. */
function raise({ width, height, data }: Plane, step: number, isAcross: boolean): void {
  const offset = isAcross ? step : step * width;
  const [rows, columns] = isAcross ? [height, width - step] : [height - step, width];
  for (let y = 0; y < rows; y++) {
    for (let at = y * width, end = at + columns; at < end; at++) {
      // Without a branch, which grain would make unpredictable.
      const lead = data[at]! - data[at + offset]!;
      data[at]! -= lead & (lead >> 31);
    }
  }
}

/** The largest value within a square round each pixel. Each pass doubles the reach of the last. */
export function dilated({ width, height, data }: Plane, radius: number): Plane {
  const side = 2 * radius + 1;
  const padded = planeOf({ width: width + radius, height: height + radius });
  for (let y = 0; y < height; y++) {
    padded.data.set(data.subarray(y * width, (y + 1) * width), (y + radius) * padded.width + radius);
  }
  for (let reach = 1; reach < side; reach *= 2) {
    raise(padded, Math.min(reach, side - reach), true);
    raise(padded, Math.min(reach, side - reach), false);
  }
  const result = planeOf({ width, height });
  for (let y = 0; y < height; y++) {
    result.data.set(padded.data.subarray(y * padded.width, y * padded.width + width), y * width);
  }
  return result;
}

export function inverted(plane: Plane): Plane {
  const result = planeOf(plane);
  const [from, to] = [plane.data, result.data];
  for (let at = 0; at < to.length; at++) to[at] = 255 - from[at]!;
  return result;
}

export const eroded = (plane: Plane, radius: number): Plane => inverted(dilated(inverted(plane), radius));

/** Takes the grain off: each pixel is averaged with the eight round it. */
export function softened({ width, height, data }: Plane): Plane {
  const result = data.slice();
  for (let y = 1; y < height - 1; y++) {
    let at = y * width;
    let left = data[at - width]! + 2 * data[at]! + data[at + width]!;
    let middle = left;
    for (const end = at + width - 1; at < end; at++) {
      const right = data[at + 1 - width]! + 2 * data[at + 1]! + data[at + 1 + width]!;
      result[at] = (left + 2 * middle + right + 8) >> 4;
      left = middle;
      middle = right;
    }
  }
  return { width, height, data: result };
}

/** Replaces each value by the sum over a square round it. */
export function sumAround(values: Float32Array, width: number, radius: number): void {
  const height = values.length / width;
  const totals = new Float64Array(Math.max(width, height) + 1);
  const along = (start: number, stride: number, length: number): void => {
    for (let index = 0; index < length; index++) {
      totals[index + 1] = totals[index]! + values[start + index * stride]!;
    }
    for (let index = 0; index < length; index++) {
      values[start + index * stride] =
        totals[Math.min(length, index + radius + 1)]! - totals[Math.max(0, index - radius)]!;
    }
  };
  for (let y = 0; y < height; y++) along(y * width, 1, width);
  for (let x = 0; x < width; x++) along(x, width, height);
}
