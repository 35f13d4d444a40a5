import { chartOf } from './chart';
import { linesInPhotograph, linesInPrint } from './lines';
import { pageIn } from './page';
import type { Picture } from './raster';
import { prepared, straightened, upright } from './resample';
import { refusal, type PictureNote, type PictureResult } from './result';
import { isPrint } from './strength';
import { LEAST_SIDE, PHOTOGRAPH, PRINTED } from './tolerances';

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
  const medium = isPrint(picture) ? PRINTED : PHOTOGRAPH;
  const corners = medium === PHOTOGRAPH ? pageIn(picture) : null;
  const page = corners ? straightened(picture, corners) : picture;
  onProgress?.(0.25);
  const lines = medium === PRINTED ? linesInPrint(page) : linesInPhotograph(page);
  onProgress?.(0.6);
  const chart = chartOf(page, lines, medium);
  if (!chart) return refusal('no-map');
  const notes: PictureNote[] = corners ? [{ code: 'straightened', values: {} }] : [];
  return { ok: true, ...chart, notes: [...notes, ...chart.notes], page };
}
