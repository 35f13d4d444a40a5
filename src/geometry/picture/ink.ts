import { clamp } from '../../base/arithmetic';
import { dilated, eroded } from './filters';
import { planeOf, pooled, ranksOf, type Plane } from './raster';
import { INK, SHADING } from './tolerances';

/** The strength of the hatching or crayon in each block: of strokes that lie close together over a whole patch. */
function shadingOf(strength: Plane): Plane {
  const { block, spacing, patch } = SHADING;
  const [near, wide] = [Math.floor(spacing / block / 2), Math.floor(patch / block / 2)];
  return dilated(eroded(dilated(pooled(strength, block), near), near + wide), wide + 1);
}

/** The pixels that belong to a line or a mark: those that stand out of both the grain and any shading. */
export function inkOf(strength: Plane, faintest: number): Plane {
  const [low, middle, strong] = ranksOf(strength, [0.25, 0.5, INK.strongRank]) as [number, number, number];
  const grain = middle + INK.ofGrain * (middle - low);
  const least = clamp(Math.max(grain, INK.ofStrong * strong), faintest, INK.sure);
  const shading = shadingOf(strength);
  const levels = shading.data.map((level) => clamp(level * SHADING.contrast, least, 255));
  const ink = planeOf(strength);
  const { width, height, data } = strength;
  for (let y = 0; y < height; y++) {
    const row = Math.floor(y / SHADING.block) * shading.width;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      if (data[at]! >= least && data[at]! >= levels[row + ((x / SHADING.block) | 0)]!) ink.data[at] = 1;
    }
  }
  return ink;
}
