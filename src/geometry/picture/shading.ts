import { dilated, eroded } from './filters';
import { planeOf, type Plane } from './raster';
import { SHADING } from './tolerances';

/** The strength of strokes that lie close together over a whole patch. A line alone has none. */
export function patchesOf(blocks: Plane): Plane {
  const { block, spacing, patch } = SHADING;
  const [near, wide] = [Math.floor(spacing / block / 2), Math.floor(patch / block / 2)];
  return dilated(eroded(dilated(blocks, near), near + wide), wide + 1);
}

/** The way in which the strokes of each block run, from 0 up to the number of directions. */
function directionsOf({ width, height, data }: Plane, blocks: Plane): Plane {
  const { block, directions } = SHADING;
  const result = planeOf(blocks);
  for (let index = 0; index < blocks.data.length; index++) {
    if (blocks.data[index] === 0) continue;
    const left = (index % blocks.width) * block;
    const top = Math.floor(index / blocks.width) * block;
    let straight = 0;
    let slanting = 0;
    for (let y = Math.max(1, top - 1); y <= Math.min(height - 2, top + block); y++) {
      for (let x = Math.max(1, left - 1); x <= Math.min(width - 2, left + block); x++) {
        const at = y * width + x;
        const across = data[at + 1]! - data[at - 1]!;
        const down = data[at + width]! - data[at - width]!;
        straight += across * across - down * down;
        slanting += 2 * across * down;
      }
    }
    result.data[index] =
      Math.round((Math.atan2(slanting, straight) / (2 * Math.PI) + 1) * directions) % directions;
  }
  return result;
}

/**
 * How strong a line must be in each block to stand out of hatching or crayon.
 * `blocks` holds the strongest ink of each, and `patches` the strength of its shading.
 */
export function shadingLevels(strength: Plane, blocks: Plane, patches: Plane): Plane {
  const { directions, contrast, across } = SHADING;
  const levels = planeOf(blocks);
  const ways = directionsOf(strength, blocks).data;
  const alike = planeOf(blocks);
  for (let way = 0; way < directions; way++) {
    for (let at = 0; at < ways.length; at++) {
      alike.data[at] = (ways[at]! - way + directions + 1) % directions <= 2 ? blocks.data[at]! : 0;
    }
    const along = patchesOf(alike).data;
    for (let at = 0; at < ways.length; at++) {
      if (ways[at] === way)
        levels.data[at] = Math.min(255, Math.max(contrast * along[at]!, across * patches.data[at]!));
    }
  }
  return levels;
}
