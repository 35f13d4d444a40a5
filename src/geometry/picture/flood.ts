import { PER_PIXEL, type Distances } from './distance';
import type { Labels } from './raster';
import { CELL } from './tolerances';

/** The pixels that are not ink, the farthest from it first. */
function farthestFirst({ data }: Distances): Int32Array {
  const starts = new Int32Array(0x4001);
  for (let at = 0; at < data.length; at++) starts[data[at]!]!++;
  let total = 0;
  for (let distance = starts.length - 1; distance > 0; distance--) {
    total += starts[distance]!;
    starts[distance] = total - starts[distance]!;
  }
  const order = new Int32Array(total);
  for (let at = 0; at < data.length; at++) if (data[at]! > 0) order[starts[data[at]!]!++] = at;
  return order;
}

/**
 * Floods outwards from every place that is farthest from the ink. Floods that meet in the open become one, and
 * those that meet in a neck or a gap stay apart. Cells are numbered from 1.
 */
export function cellsAmong(distances: Distances): Labels {
  const { width, height, data } = distances;
  const labels = new Int32Array(data.length);
  const parents = [0];
  const peaks = [0];
  const rootOf = (cell: number): number => {
    while (parents[cell] !== cell) cell = parents[cell] = parents[parents[cell]!]!;
    return cell;
  };
  const order = farthestFirst(distances);
  for (let index = 0; index < order.length; index++) {
    const at = order[index]!;
    const x = at % width;
    let own = 0;
    let highest = 0;
    for (let side = 0; side < 4; side++) {
      if (side === 0 ? x === 0 : side === 1 && x === width - 1) continue;
      const next = side < 2 ? at - 1 + 2 * side : at + (2 * side - 5) * width;
      if (next < 0 || next >= labels.length || labels[next] === 0 || labels[next] === own) continue;
      const other = rootOf(labels[next]!);
      if (own > 0 && other !== own && data[at]! >= CELL.neck * Math.min(peaks[own]!, peaks[other]!) - 1) {
        // The earlier of two floods has the higher peak.
        parents[Math.max(own, other)] = Math.min(own, other);
        own = Math.min(own, other);
      } else if (data[next]! > highest) own = other;
      highest = Math.max(highest, data[next]!);
    }
    if (own === 0) {
      own = parents.push(parents.length) - 1;
      peaks.push(data[at]!);
    }
    labels[at] = own;
  }
  let count = 0;
  const numbers = parents.map((parent, cell) =>
    cell > 0 && parent === cell && peaks[cell]! >= CELL.pinhole * PER_PIXEL ? ++count : 0,
  );
  const result = { width, height, data: labels };
  renumber(
    result,
    parents.map((_, cell) => numbers[rootOf(cell)]!),
  );
  return result;
}

/** Gives each cell a new number. */
export function renumber({ data }: Labels, numbers: readonly number[]): void {
  const table = Int32Array.from(numbers);
  for (let at = 0; at < data.length; at++) data[at] = table[data[at]!]!;
}

/** Gives each pixel that is in no cell to the nearest one, so that cells meet in the middle of a line. */
export function fillGaps({ width, data }: Labels): void {
  const queue = new Int32Array(data.length);
  let count = 0;
  const WAITING = -1;
  const neighbourOf = (at: number): number => {
    const x = at % width;
    if (x > 0 && data[at - 1]! > 0) return data[at - 1]!;
    if (x < width - 1 && data[at + 1]! > 0) return data[at + 1]!;
    if (at >= width && data[at - width]! > 0) return data[at - width]!;
    return at + width < data.length && data[at + width]! > 0 ? data[at + width]! : 0;
  };
  const enqueue = (at: number): void => {
    if (at < 0 || at >= data.length || data[at] !== 0) return;
    data[at] = WAITING;
    queue[count++] = at;
  };
  for (let at = data.indexOf(0); at >= 0; at = data.indexOf(0, at + 1)) if (neighbourOf(at) > 0) enqueue(at);
  // A whole layer is decided before any of it is filled.
  for (let start = 0; start < count;) {
    const layer = queue.subarray(start, count);
    const owners = layer.map(neighbourOf);
    start = count;
    for (let index = 0; index < layer.length; index++) {
      const at = layer[index]!;
      data[at] = owners[index]!;
      if (at % width > 0) enqueue(at - 1);
      if (at % width < width - 1) enqueue(at + 1);
      enqueue(at - width);
      enqueue(at + width);
    }
  }
}
