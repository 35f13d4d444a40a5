import type { Point } from '../map';
import { ringArea } from '../plane';
import { dilated, eroded } from './filters';
import { planeOf, shrunkSize, type Picture, type Plane } from './raster';
import type { Corners } from './resample';
import { PAGE } from './tolerances';

/** One side of the page: at `along` its edge, it lies `start + slope × along` inside the picture's. */
interface Side {
  readonly start: number;
  readonly slope: number;
}

/** How much brighter it gets on going inwards from one edge of the picture, from 0 to 1, row by row inwards. */
interface Steps {
  readonly length: number;
  readonly depth: number;
  readonly data: Float32Array;
}

const EDGE: Side = { start: 0, slope: 0 };
const [TOP, RIGHT, BOTTOM, LEFT] = [0, 1, 2, 3];

/** The weakest channel, in which paper is bright and a coloured table is not. Lines are closed over. */
function thumbnailOf(picture: Picture): Plane {
  const { shrink } = PAGE;
  const small = planeOf(shrunkSize(picture, shrink));
  const { data, width, height } = picture;
  for (let y = 0; y < small.height; y++) {
    for (let x = 0; x < small.width; x++) {
      let sum = 0;
      for (let step = 0; step < shrink; step++) {
        const row = Math.min(height - 1, y * shrink + step);
        const at = 4 * (row * width + Math.min(width - 1, x * shrink + step));
        sum += Math.min(data[at]!, data[at + 1]!, data[at + 2]!);
      }
      small.data[y * small.width + x] = sum / shrink;
    }
  }
  return eroded(dilated(small, PAGE.ink), PAGE.ink);
}

function stepsFrom(edge: number, { width, height, data }: Plane): Steps {
  const [length, depth] = edge % 2 === 0 ? [width, height] : [height, width];
  const origin = edge === RIGHT ? width - 1 : edge === BOTTOM ? (height - 1) * width : 0;
  const [sideways, inwards] = [edge % 2 === 0 ? 1 : width, [width, -1, -width, 1][edge]!];
  const steps = new Float32Array(length * depth);
  for (let inside = 1; inside < depth - 2; inside++) {
    for (let along = 0; along < length; along++) {
      const at = origin + along * sideways + inside * inwards;
      const step = 1 - (data[at - Math.min(2, inside) * inwards]! + 1) / (data[at + inwards]! + 1);
      if (step >= PAGE.step) steps[inside * length + along] = 0.5 + Math.min(1, step / PAGE.fullStep) / 2;
    }
  }
  return { length, depth, data: steps };
}

function stepAt({ length, depth, data }: Steps, { start, slope }: Side, along: number): number {
  const inside = Math.round(start + slope * along);
  return inside >= 0 && inside < depth ? data[inside * length + along]! : 0;
}

/** The straight line with the most step along it, in the nearer half of the picture. */
function sideIn({ length, depth, data }: Steps): Side {
  const most = Math.round((PAGE.slope * length) / 2);
  const votes = new Float32Array((2 * most + 1) * depth);
  for (let inside = 1; inside < depth * 0.7; inside++) {
    for (let along = 0; along < length; along += 2) {
      const step = data[inside * length + along]!;
      if (step === 0) continue;
      const lever = (2 * along) / length - 1;
      for (let tilt = -most; tilt <= most; tilt++) {
        const middle = (inside - tilt * lever + 0.5) | 0;
        if (middle >= 0 && middle < depth / 2) votes[(tilt + most) * depth + middle]! += step;
      }
    }
  }
  // A step shows in three rows, and the side is the middle one.
  let [best, score] = [0, 0];
  for (let at = 1; at < votes.length - 1; at++) {
    const sum = votes[at - 1]! + 2 * votes[at]! + votes[at + 1]!;
    if (sum > score) [best, score] = [at, sum];
  }
  const tilt = Math.floor(best / depth) - most;
  return score > 0 ? { start: (best % depth) - tilt, slope: (2 * tilt) / length } : EDGE;
}

function cornersOf(sides: readonly Side[], { width, height }: Plane): Corners {
  const lineOf = (edge: number, far: number): Side => {
    const { start, slope } = sides[edge]!;
    return edge === TOP || edge === LEFT ? { start, slope } : { start: far - start, slope: -slope };
  };
  const corner = (across: number, down: number): Point => {
    const [row, column] = [lineOf(across, height), lineOf(down, width)];
    const x = (column.start + column.slope * row.start) / (1 - column.slope * row.slope);
    return [x, row.start + row.slope * x];
  };
  return [corner(TOP, LEFT), corner(TOP, RIGHT), corner(BOTTOM, RIGHT), corner(BOTTOM, LEFT)];
}

/** A side of a page shows from corner to corner, wherever it is in the picture. */
function isBorneOut(steps: Steps, side: Side, ends: readonly number[]): boolean {
  let [seen, shown] = [0, 0];
  const last = Math.min(steps.length, Math.max(...ends));
  for (let along = Math.max(0, Math.ceil(Math.min(...ends))); along < last; along++) {
    if (side.start + side.slope * along < 1) continue;
    seen++;
    if ([-1, 0, 1].some((by) => stepAt(steps, { ...side, start: side.start + by }, along) > 0)) shown++;
  }
  return seen >= PAGE.side * steps.length && shown >= PAGE.support * seen;
}

/**
 * The corners of a page that lies on something darker. A side that is not seen is the picture's own.
 * In a picture of flat colours a straight side is more often a frame or a border, so more is asked there.
 */
export function pageIn(picture: Picture, isFlat: boolean): Corners | null {
  const thumbnail = thumbnailOf(picture);
  const steps = [TOP, RIGHT, BOTTOM, LEFT].map((edge) => stepsFrom(edge, thumbnail));
  let sides = steps.map(sideIn);
  // Dropping one side lengthens the two beside it, which must then be borne out anew.
  for (let round = 0; round < 2; round++) {
    const corners = cornersOf(sides, thumbnail);
    sides = sides.map((side, edge) => {
      const ends = [corners[edge]!, corners[(edge + 1) % 4]!].map((corner) => corner[edge % 2]!);
      return isBorneOut(steps[edge]!, side, ends) ? side : EDGE;
    });
  }
  const corners = cornersOf(sides, thumbnail);
  const isLarge = ringArea([...corners, corners[0]]) >= PAGE.area * thumbnail.data.length;
  const seen = sides.filter((side) => side !== EDGE);
  const isPlain = seen.length >= PAGE.seen && seen.some(({ slope }) => Math.abs(slope) >= PAGE.slant);
  if (!isLarge || seen.length === 0 || (isFlat && !isPlain)) return null;
  const enlarged = ([x, y]: Point): Point => [x * PAGE.shrink, y * PAGE.shrink];
  return [enlarged(corners[0]), enlarged(corners[1]), enlarged(corners[2]), enlarged(corners[3])];
}
