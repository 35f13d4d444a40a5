import { clamp } from '../../base/arithmetic';
import { seaLanesOf } from '../import/lanes';
import { MAX_COUNTRIES, type SheetMap } from '../map';
import type { Box } from '../plane';
import { boxAround, cellsOf, lineWidthOf } from './cells';
import { paletteOf } from './colours';
import { distancesFrom } from './distance';
import { dilated } from './filters';
import { fitted } from './fit';
import { cellsAmong, fillGaps, renumber } from './flood';
import { joinOpenCells, joinPockets, joinThickLines } from './join';
import { landAmong, scaleOf } from './land';
import type { Lines } from './lines';
import { isMap } from './plausible';
import { pooled, type Picture } from './raster';
import type { PictureNote } from './result';
import { watersAmong } from './sea';
import { CELL, MAP, SIZE } from './tolerances';

export interface Chart {
  readonly map: SheetMap;
  readonly notes: PictureNote[];
  /** Where the whole picture lies on the sheet. */
  readonly place: Box;
}

/** The map that some lines make, if they make one. */
export function chartOf(page: Picture, { ink, sure, medium }: Lines): Chart | null {
  const distances = distancesFrom(pooled(ink, medium.shrink));
  const labels = cellsAmong(distances);
  if (!labels.data.some(Boolean)) return null;
  fillGaps(labels);
  const all = cellsOf(labels, distances, medium.reach, sure && dilated(pooled(sure, medium.shrink), 2));
  // Of cells that are joined, the largest keeps its number, and so its colour.
  const palette = paletteOf(page, labels, distances, !medium.isPhotograph);
  const closed = joinOpenCells(labels, all, medium.gap, palette);
  const join = medium.isPhotograph ? sure && joinPockets : joinThickLines;
  const cells = join?.(labels, closed, palette) ?? closed;
  const least = SIZE.country / 2 / scaleOf(boxAround(cells));
  const { sea, lakes } = watersAmong(cells, palette, least);
  const land = landAmong(cells, sea, medium, least);
  if (land.countries.length < MAP.countries) return null;
  renumber(labels, land.numbers);
  fillGaps(labels);
  if (!isMap(labels, distances, land.countries, medium)) return null;

  const scale = scaleOf(boxAround(land.countries));
  // Where two lines cross, their width is no border.
  const border = clamp(CELL.crossing * lineWidthOf(all, distances) * scale, medium.border, 2 * medium.border);
  const { countries, borders, place, merged } = fitted(labels, { ...medium, border }, scale);
  if (countries.length < MAP.countries) return null;
  const counts = [
    ['merged', land.merged + merged],
    ['left-out', land.leftOut],
    ['lakes', lakes.length],
    ['edge', land.countries.filter(({ edge }) => edge > 0).length],
    ['too-many', land.found > MAX_COUNTRIES ? land.found : 0],
  ] as const;
  const notes = counts
    .filter(([, total]) => total > 0)
    .map(([code, total]) => ({ code, values: { total, limit: MAX_COUNTRIES } }));
  return {
    map: { countries, borders, seaLanes: seaLanesOf(countries, borders), isReal: false },
    notes,
    place,
  };
}
