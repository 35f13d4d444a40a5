import { chartOf } from './chart';
import { linesIn } from './lines';
import { pageIn } from './page';
import { isPrint } from './print';
import type { Picture } from './raster';
import { prepared, straightened, upright } from './resample';
import { refusal, type PictureMap, type PictureResult } from './result';
import { LEAST_SIDE } from './tolerances';

export interface Reading {
  /** The EXIF orientation, unless the decoder has seen to it. */
  readonly orientation?: number;
  /** Hears of the share of the work that is done. */
  onProgress?(share: number): void;
}

/** Reads the map in a photograph or a print. The pixels may be painted over. */
export function readPicture(pixels: Picture, { orientation = 1, onProgress }: Reading = {}): PictureResult {
  if (Math.min(pixels.width, pixels.height) < LEAST_SIDE) return refusal('no-map');
  const picture = upright(prepared(pixels), orientation);
  let done = 0.3;
  const mapOn = (page: Picture, isPrinted: boolean): PictureMap | null => {
    for (const lines of linesIn(page, isPrinted)) {
      onProgress?.((done = (1 + done) / 2));
      const chart = chartOf(page, lines);
      if (chart) return { ok: true, ...chart, page };
    }
    return null;
  };
  const isFlat = isPrint(picture);
  const corners = pageIn(picture, isFlat);
  onProgress?.(done);
  if (corners) {
    // A page at a slant was photographed, however flat the table or the glare on it.
    const found = mapOn(straightened(picture, corners), false);
    // In a print, a pale shape with countries up to its sides is the map itself.
    if (found && !(isFlat && found.notes.some(({ code }) => code === 'edge')))
      return { ...found, notes: [{ code: 'straightened', values: {} }, ...found.notes] };
    if (!isFlat) return refusal('no-map');
  }
  return mapOn(picture, isFlat) ?? refusal('no-map');
}
