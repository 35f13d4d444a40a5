import { distancesFrom, PER_PIXEL } from './distance';
import { fillGaps } from './flood';
import { WATER } from './land';
import { planeOf, type Labels } from './raster';

/** Shares out the water that is narrower than `width` pixels: white lines, and gaps between two countries' outlines. */
export function withoutChannels(labels: Labels, width: number): Labels {
  const data = labels.data.slice();
  const reach = (width / 2) * PER_PIXEL;
  const marks = planeOf(labels);
  for (let at = 0; at < data.length; at++) marks.data[at] = data[at] === WATER ? 0 : 1;
  const fromLand = distancesFrom(marks).data;
  for (let at = 0; at < data.length; at++) marks.data[at] = fromLand[at]! > reach ? 1 : 0;
  const fromOpenWater = distancesFrom(marks).data;
  for (let at = 0; at < data.length; at++) {
    if (data[at] === WATER && fromOpenWater[at]! > reach + PER_PIXEL) data[at] = 0;
  }
  const result = { ...labels, data };
  fillGaps(result);
  return result;
}
