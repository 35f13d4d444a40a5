import type { Values } from '../import/result';
import type { SheetMap } from '../map';
import type { Box } from '../plane';
import type { PictureFormat } from './format';
import type { Picture } from './raster';

export type PictureProblem = 'too-heavy' | 'too-many-pixels' | 'damaged' | 'other-format' | 'no-map';

export type PictureNoteCode = 'straightened' | 'merged' | 'left-out' | 'lakes' | 'edge' | 'too-many';

export interface PictureNote {
  readonly code: PictureNoteCode;
  readonly values: Values;
}

export interface PictureRefusal {
  readonly ok: false;
  readonly code: PictureProblem;
  readonly values: Values;
}

export interface PictureMap {
  readonly ok: true;
  readonly map: SheetMap;
  readonly notes: PictureNote[];
  /** The straightened picture, and where it lies on the sheet. */
  readonly page: Picture;
  readonly place: Box;
}

export type PictureResult = PictureMap | PictureRefusal;

export const refusal = (code: PictureProblem, values: Values = {}): PictureRefusal => ({
  ok: false,
  code,
  values,
});

/** Every decoder knows JPEG and PNG, so a failure there lies with the file. */
export const undecodable = (format: PictureFormat): PictureRefusal =>
  format === 'JPEG' || format === 'PNG' ? refusal('damaged') : refusal('other-format', { format });
