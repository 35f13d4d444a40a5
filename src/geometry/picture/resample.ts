import type { Point } from '../map';
import { workingSize, type Picture, type Size } from './raster';
import { PAGE } from './tolerances';

/** Top left, top right, bottom right, bottom left. */
export type Corners = readonly [Point, Point, Point, Point];

/** From the unit square: x = (a u + b v + c) / (g u + h v + 1), and y likewise with d, e and f. */
type Perspective = Record<'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h', number>;

function perspectiveOf([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Corners): Perspective {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const turn = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / turn;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / turn;
  const [a, b] = [x1 - x0 + g * x1, x3 - x0 + h * x3];
  return { a, b, c: x0, d: y1 - y0 + g * y1, e: y3 - y0 + h * y3, f: y0, g, h };
}

const wordsOf = ({ data }: Picture): Int32Array =>
  new Int32Array(data.buffer, data.byteOffset, data.length / 4);

const RED_AND_BLUE = 0xff00ff;
const GREEN = 0xff00;

/**
 * One row of a warped picture. `line` holds x, y and depth at its start, and then their steps from pixel to pixel.
 * Four pixels are mixed by 256ths, red and blue in one multiplication.
 */
function warpRow(to: Int32Array, from: Int32Array, stride: number, line: Float64Array): void {
  const right = (256 * (stride - 1) - 1) | 0;
  const bottom = (256 * (from.length / stride - 1) - 1) | 0;
  for (let at = 0; at < to.length; at++) {
    const near = 256 / (line[2]! + at * line[5]!);
    const x = Math.max(0, Math.min(right, ((line[0]! + at * line[3]!) * near - 128) | 0));
    const y = Math.max(0, Math.min(bottom, ((line[1]! + at * line[4]!) * near - 128) | 0));
    const corner = (y >> 8) * stride + (x >> 8);
    const a = from[corner]!;
    const b = from[corner + 1]!;
    const c = from[corner + stride]!;
    const d = from[corner + stride + 1]!;
    const ofD = ((x & 255) * (y & 255)) >> 8;
    const ofB = (x & 255) - ofD;
    const ofC = (y & 255) - ofD;
    const ofA = 256 - ofB - ofC - ofD;
    const redAndBlue =
      Math.imul(a & RED_AND_BLUE, ofA) +
      Math.imul(b & RED_AND_BLUE, ofB) +
      Math.imul(c & RED_AND_BLUE, ofC) +
      Math.imul(d & RED_AND_BLUE, ofD);
    const green = (a & GREEN) * ofA + (b & GREEN) * ofB + (c & GREEN) * ofC + (d & GREEN) * ofD;
    to[at] = ((redAndBlue >> 8) & RED_AND_BLUE) | ((green >> 8) & GREEN) | (255 << 24);
  }
}

function warped(picture: Picture, view: Perspective, { width, height }: Size, trim: number): Picture {
  const { a, b, c, d, e, f, g, h } = view;
  const result = { width, height, data: new Uint8ClampedArray(4 * width * height) };
  const [from, to] = [wordsOf(picture), wordsOf(result)];
  const step = (1 - 2 * trim) / width;
  const u = trim + step / 2;
  for (let row = 0; row < height; row++) {
    const v = trim + ((row + 0.5) / height) * (1 - 2 * trim);
    const line = Float64Array.of(
      a * u + b * v + c,
      d * u + e * v + f,
      g * u + h * v + 1,
      a * step,
      d * step,
      g * step,
    );
    warpRow(to.subarray(row * width, (row + 1) * width), from, picture.width, line);
  }
  return result;
}

/** The page as if seen from straight above. Its proportions follow from a phone's usual lens. */
export function straightened(picture: Picture, corners: Corners): Picture {
  const view = perspectiveOf(corners);
  const focal = PAGE.focal * Math.max(picture.width, picture.height);
  const lengthOf = (x: number, y: number, depth: number): number =>
    Math.round(Math.hypot(x - (depth * picture.width) / 2, y - (depth * picture.height) / 2, depth * focal));
  const size = { width: lengthOf(view.a, view.d, view.g), height: lengthOf(view.b, view.e, view.h) };
  return warped(picture, view, workingSize(size), PAGE.trim);
}

/** Each new pixel is the mean of the old ones that it covers, so that no thin line is skipped. */
function shrunk({ width, height, data }: Picture, size: Size): Picture {
  const result = new Uint8ClampedArray(4 * size.width * size.height);
  const columns = Int32Array.from({ length: width }, (_, x) => 4 * Math.floor((x * size.width) / width));
  const sums = new Int32Array(4 * size.width);
  for (let row = 0, y = 0; row < size.height; row++) {
    sums.fill(0);
    for (; y * size.height < (row + 1) * height; y++) {
      for (let x = 0, at = 4 * y * width; x < width; x++, at += 4) {
        const column = columns[x]!;
        sums[column]! += data[at]!;
        sums[column + 1]! += data[at + 1]!;
        sums[column + 2]! += data[at + 2]!;
        sums[column + 3]!++;
      }
    }
    for (let at = 0; at < sums.length; at++) {
      result[row * sums.length + at] = at % 4 === 3 ? 255 : sums[at]! / sums[at | 3]!;
    }
  }
  return { ...size, data: result };
}

/** Lays a picture on white, or on grey if all that it shows is nearly white. */
function flatten(picture: Picture): void {
  const { data } = picture;
  const words = wordsOf(picture);
  let first = 0;
  while (first < words.length && data[4 * first + 3] === 255) first++;
  if (first === words.length) return;
  let [pale, shown] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3]! < 128) continue;
    shown++;
    if (Math.min(data[at]!, data[at + 1]!, data[at + 2]!) > 235) pale++;
  }
  const ground = pale > shown / 2 ? 170 : 255;
  for (let at = 4 * first; at < data.length; at += 4) {
    const clear = 1 - data[at + 3]! / 255;
    if (clear === 0) continue;
    for (let channel = at; channel < at + 3; channel++) data[channel]! += (ground - data[channel]!) * clear;
    data[at + 3] = 255;
  }
}

/** A picture at the working size, with nothing transparent. The one given is painted over. */
export function prepared(picture: Picture): Picture {
  flatten(picture);
  const { width, height } = picture;
  const size = workingSize(picture);
  if (Math.abs(size.width - width) <= 2) return picture;
  // Blocks of one or two pixels would be too uneven, and nothing is skipped between neighbours.
  if (size.width * 2 <= width) return shrunk(picture, size);
  return warped(picture, { a: width, b: 0, c: 0, d: 0, e: height, f: 0, g: 0, h: 0 }, size, 0);
}

/** Turns and mirrors a picture as its EXIF orientation, from 1 to 8, says. */
export function upright(picture: Picture, orientation: number): Picture {
  if (!(orientation >= 2 && orientation <= 8)) return picture;
  const isSideways = orientation >= 5;
  const [flipsX, flipsY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const [width, height] = isSideways ? [picture.height, picture.width] : [picture.width, picture.height];
  const result = { width, height, data: new Uint8ClampedArray(picture.data.length) };
  const [from, to] = [wordsOf(picture), wordsOf(result)];
  for (let y = 0, at = 0; y < picture.height; y++) {
    const row = flipsY ? picture.height - 1 - y : y;
    for (let x = 0; x < picture.width; x++) {
      const column = flipsX ? picture.width - 1 - x : x;
      to[isSideways ? column * width + row : row * width + column] = from[at++]!;
    }
  }
  return result;
}
