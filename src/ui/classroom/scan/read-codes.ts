import { readBarcodes } from 'zxing-wasm/reader';

/** Red, green, blue and alpha for each pixel, row by row. */
export type Frame = Pick<ImageData, 'data' | 'width' | 'height'>;

/**
 * A webcam has one focus, and a tablet is held nearer than that. So frames are tried as they are, and sharpened
 * over each of these radii, in pixels.
 */
const RADII = [0, 2, 3, 5];
const SHARPENING = 2.5;

/** Each shade becomes the mean of those within `radius` along a row (a `step` of 1) or a column. */
function smeared(shades: Float32Array, radius: number, step: number): Float32Array {
  const means = shades.slice();
  const reach = radius * step;
  for (let at = reach; at < shades.length - reach; at++) {
    if (at < reach + step) {
      let total = 0;
      for (let near = at - reach; near <= at + reach; near += step) total += shades[near]!;
      means[at] = total / (2 * radius + 1);
    } else
      means[at] = means[at - step]! + (shades[at + reach]! - shades[at - reach - step]!) / (2 * radius + 1);
  }
  return means;
}

/** An unsharp mask, on a picture that has first lost its noise. */
function sharpened({ data, width, height }: Frame, radius: number): Frame {
  const greens = new Float32Array(width * height);
  for (let at = 0; at < greens.length; at++) greens[at] = data[4 * at + 1]!;
  const [near, far] = [1, radius].map((reach) => smeared(smeared(greens, reach, 1), reach, width));
  const sharp = new Uint8ClampedArray(data.length);
  for (let at = 0; at < greens.length; at++)
    sharp[4 * at] =
      sharp[4 * at + 1] =
      sharp[4 * at + 2] =
        near![at]! + SHARPENING * (near![at]! - far![at]!);
  return { data: sharp, width, height };
}

/** A frame gets what worked last and one other radius in turn, which is quick enough to keep up with a cycle of codes. */
let [lastRadius, turn] = [0, 0];

/** After this many frames of a picture that holds still, everything has been tried. */
export const FRAMES_TO_TRY = RADII.length - 1;

/** The text of each QR code in a frame. ZXing must have been given its WebAssembly. */
export async function readCodes(frame: Frame): Promise<string[]> {
  const others = RADII.filter((radius) => radius !== lastRadius);
  for (const radius of [lastRadius, others[turn++ % others.length]!]) {
    const picture = radius === 0 ? frame : sharpened(frame, radius);
    const found = await readBarcodes(picture as ImageData, { formats: ['QRCode'], tryInvert: false });
    if (found.length === 0) continue;
    lastRadius = radius;
    return found.map(({ text }) => text);
  }
  return [];
}
