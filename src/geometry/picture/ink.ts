import { clamp } from '../../base/arithmetic';
import { removeWriting, removeWritingAmidRuling } from './blots';
import { dilated } from './filters';
import { planeOf, pooled, ranksOf, type Plane } from './raster';
import { patchesOf, shadingLevels } from './shading';
import { INK, SHADING, type Medium } from './tolerances';

/** Marks the pixels that are as strong as their block's level. */
function above(strength: Plane, levels: Plane, least: number): Plane {
  const ink = planeOf(strength);
  const { width, height, data } = strength;
  const { block } = SHADING;
  for (let y = 0; y < height; y++) {
    const row = Math.floor(y / block) * levels.width;
    for (let x = 0, at = y * width; x < width; x++, at++) {
      if (data[at]! >= least && data[at]! >= levels.data[row + ((x / block) | 0)]!) ink.data[at] = 1;
    }
  }
  return ink;
}

export interface Ink {
  readonly ink: Plane;
  /** The blocks that hold strong lines or writing, and not shading. */
  readonly marked: Plane;
  /** Where there is shading: the ink that is stronger than any of it. The rest may be the shading's own. */
  readonly sure?: Plane;
}

/** The pixels that belong to a line: those that stand out of the grain and of any shading, and are not writing. */
export function inkOf(strength: Plane, medium: Medium, isRuled = false): Ink {
  const clean = isRuled ? removeWritingAmidRuling : removeWriting;
  const [low, middle, strong] = ranksOf(strength, [0.25, 0.5, INK.strongRank]) as [number, number, number];
  const grain = middle + INK.ofGrain * (middle - low);
  const least = clamp(Math.max(grain, INK.ofStrong * strong), medium.faintest, medium.sure);
  const blocks = pooled(strength, SHADING.block);
  const levelsOf = (levelAt: (at: number) => number): Plane => {
    const levels = planeOf(blocks);
    for (let at = 0; at < levels.data.length; at++) levels.data[at] = Math.min(255, levelAt(at));
    return levels;
  };
  const nearby = dilated(blocks, 1).data;
  // A print's weak texture is dithering, or noise. A strong one is detail.
  const dither = medium.isPhotograph ? null : patchesOf(blocks).data;
  const floor = levelsOf((at) =>
    Math.max((INK.halo * nearby[at]!) | 0, Math.min(INK.dither, 2 * (dither?.[at] ?? 0))),
  );
  const ink = above(strength, floor, least);
  const marked = levelsOf((at) => Number(blocks.data[at]! >= INK.writing));
  clean(ink, medium.letter);
  if (!medium.isPhotograph) return { ink, marked };

  // A name beside a border must not make it look shaded.
  const inked = pooled(ink, SHADING.block).data;
  const strokes = levelsOf((at) => inked[at]! * blocks.data[at]!);
  const patches = patchesOf(strokes);
  if (ranksOf(patches, [1 - SHADING.least])[0] === 0) return { ink, marked };
  const shading = shadingLevels(strength, strokes, patches).data;
  const outlines = above(
    strength,
    levelsOf((at) => (inked[at] ? Math.max(shading[at]!, floor.data[at]!) : 255)),
    least,
  );
  removeWriting(outlines, medium.letter);
  const around = dilated(patches, SHADING.fringe).data;
  return {
    ink: outlines,
    marked: levelsOf((at) => (patches.data[at] ? 0 : marked.data[at]!)),
    sure: above(
      strength,
      levelsOf((at) => SHADING.contrast * around[at]!),
      least,
    ),
  };
}
