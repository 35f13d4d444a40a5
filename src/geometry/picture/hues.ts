import { dilated, sumAround } from './filters';
import { pooled, type Picture, type Plane } from './raster';
import { HUE, SHADING } from './tolerances';

/** Red against green, and blue against both, for each block, leaving the ink out and blurring hatching over. */
function huesOf({ width, height, data }: Picture, inked: Plane): [Float32Array, Float32Array] {
  const { block } = SHADING;
  const [red, blue, light] = [0, 1, 2].map(() => new Float32Array(inked.data.length)) as [
    Float32Array,
    Float32Array,
    Float32Array,
  ];
  for (let y = 0; y < height; y += 2) {
    const row = Math.floor(y / block) * inked.width;
    for (let x = 0, at = 4 * y * width; x < width; x += 2, at += 8) {
      const to = row + ((x / block) | 0);
      if (inked.data[to]) continue;
      red[to]! += data[at]! - data[at + 1]!;
      blue[to]! += data[at + 2]! - (data[at]! + data[at + 1]!) / 2;
      light[to]! += (data[at]! + data[at + 1]! + data[at + 2]!) / 3 + 16;
    }
  }
  for (const plane of [red, blue, light]) sumAround(plane, inked.width, HUE.blur);
  for (let at = 0; at < light.length; at++) {
    // Amid ink the hue is not a number, so no step is found there.
    const total = light[at]! >= HUE.light ? light[at]! : NaN;
    red[at]! /= total;
    blue[at]! /= total;
  }
  return [red, blue];
}

/** Adds a line wherever two colours meet in a photograph with no line between them. Says whether it did. */
export function inkHueSteps(picture: Picture, ink: Plane, marked: Plane): boolean {
  const [{ block }, { reach, step }] = [SHADING, HUE];
  const inked = pooled(ink, block);
  const { width, height } = inked;
  const [red, blue] = huesOf(picture, dilated(marked, 1));
  const isDrawn = (at: number, by: number): boolean =>
    [-reach, -2, -1, 0, 1, 2, reach].some((away) => inked.data[at + away * by]);
  const change = (at: number, by: number): number => {
    const inRed = red[at + by]! - red[at - by]!;
    const inBlue = blue[at + by]! - blue[at - by]!;
    return inRed * inRed + inBlue * inBlue;
  };
  const isLarge = (at: number, by: number): boolean => change(at, by) >= step * step;
  // Blurring makes a ramp of a step, and two widths of difference together peak at its middle.
  const sharpness = (at: number, by: number): number => change(at, by) + change(at, 2 * by);
  const isStep = (at: number, by: number, other: number): boolean =>
    sharpness(at, by) >= sharpness(at, other) / 2 &&
    sharpness(at, by) >= Math.max(sharpness(at - by, by), sharpness(at + by, by)) &&
    !isDrawn(at, by);
  let hasAdded = false;
  for (let y = reach; y < height - reach; y++) {
    for (let x = reach; x < width - reach; x++) {
      const at = y * width + x;
      if (!(
        (isLarge(at, reach) && isStep(at, 1, width)) ||
        (isLarge(at, reach * width) && isStep(at, width, 1))
      ))
        continue;
      hasAdded = true;
      for (let row = y * block; row < (y + 1) * block; row++) {
        ink.data.fill(1, row * ink.width + x * block, row * ink.width + (x + 1) * block);
      }
    }
  }
  return hasAdded;
}
