import { seaLanesOf } from '../import/lanes';
import { MAX_COUNTRIES, SHEET, type Point, type SheetMap } from '../map';
import { boxOf, type Box } from '../plane';
import { arcsOf } from './arcs';
import { areaOf, boxAround, cellsOf, joinOpenCells } from './cells';
import { withoutChannels } from './channels';
import { paletteOf } from './colours';
import { distancesFrom } from './distance';
import { cellsAmong, fillGaps, renumber } from './flood';
import { landAmong, scaleOf } from './land';
import { outlinesOf, type Outlines } from './outlines';
import { pooled, type Labels, type Picture, type Plane } from './raster';
import type { PictureNote } from './result';
import { watersAmong } from './sea';
import { MAP, PRINTED, SIZE, type Medium } from './tolerances';

export interface Chart {
  readonly map: SheetMap;
  readonly notes: PictureNote[];
  /** Where the whole picture lies on the sheet. */
  readonly place: Box;
}

/** The countries, fitted to the sheet. */
function drawn(labels: Labels, medium: Medium): Outlines & { place: Box } {
  const arcs = arcsOf(labels);
  const box = boxOf(arcs.flatMap(({ points }) => points));
  const scale = scaleOf(box);
  const place = ([x, y]: Point): Point => [
    SHEET.width / 2 + (x - (box.left + box.right) / 2) * scale,
    SHEET.height / 2 + (y - (box.top + box.bottom) / 2) * scale,
  ];
  const whole = boxOf([place([0, 0]), place([labels.width, labels.height])]);
  return { ...outlinesOf(arcs, place, medium.border), place: whole };
}

/** The map that some lines make, if they make one. */
export function chartOf(page: Picture, lines: Plane, medium: Medium): Chart | null {
  const distances = distancesFrom(pooled(lines, medium.shrink));
  const labels = cellsAmong(distances);
  fillGaps(labels);
  const cells = joinOpenCells(labels, cellsOf(labels, distances), medium.gap);
  const least = SIZE.country / 2 / scaleOf(boxAround(cells));
  const { sea, lakes } = watersAmong(cells, paletteOf(page, labels, distances, medium === PRINTED), least);
  const land = landAmong(cells, sea, medium, least);
  if (land.countries.length < MAP.countries || areaOf(land.countries) < MAP.land * labels.data.length) return null;
  renumber(labels, land.numbers);
  fillGaps(labels);

  const scale = scaleOf(boxAround(land.countries));
  let outlines = drawn(withoutChannels(labels, medium.channel / scale), medium);
  if (outlines.borders.length < outlines.countries.length - 1) {
    const joined = drawn(withoutChannels(labels, SIZE.whiteLine / scale), medium);
    if (joined.borders.length >= Math.max(joined.countries.length - 1, 2 * outlines.borders.length)) outlines = joined;
  }
  const { countries, borders, place } = outlines;
  const counts = [
    ['merged', land.merged],
    ['left-out', land.leftOut],
    ['lakes', lakes.length],
    ['edge', land.countries.filter(({ edge }) => edge > 0).length],
    ['too-many', land.found > MAX_COUNTRIES ? land.found : 0],
  ] as const;
  const notes = counts
    .filter(([, total]) => total > 0)
    .map(([code, total]) => ({ code, values: { total, limit: MAX_COUNTRIES } }));
  return { map: { countries, borders, seaLanes: seaLanesOf(countries, borders), isReal: false }, notes, place };
}
