import { chartOf } from './chart';
import { linesIn } from './lines';
import { pageIn } from './page';
import type { Picture } from './raster';
import { prepared, straightened, upright } from './resample';
import { refusal, type PictureNote, type PictureResult } from './result';
import { isPrint } from './strength';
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
  const isPrinted = isPrint(picture);
  const corners = isPrinted ? null : pageIn(picture);
  const page = corners ? straightened(picture, corners) : picture;
  const notes: PictureNote[] = corners ? [{ code: 'straightened', values: {} }] : [];
  let done = 0.3;
  onProgress?.(done);
  for (const lines of linesIn(page, isPrinted)) {
    onProgress?.((done = (1 + done) / 2));
    const chart = chartOf(page, lines);
    if (chart) return { ok: true, ...chart, notes: [...notes, ...chart.notes], page };
  }
  return refusal('no-map');
}
