import type { SheetMap } from '../../geometry/map';
import { readPicture } from '../../geometry/picture';
import { headerOf } from '../../geometry/picture/header';
import {
  undecodable,
  type PictureNoteCode,
  type PictureProblem,
  type PictureResult,
} from '../../geometry/picture/result';
import { BadInput } from '../failure';
import { filled } from '../output';
import { nameOf } from './file';
import { decoded } from './pixels';

const PROBLEMS: Record<PictureProblem, string> = {
  'too-heavy': 'it is larger than {limit} MB. Save a smaller copy first.',
  'too-many-pixels': 'it has {total} megapixels, and a picture may have {limit}. Save a smaller copy first.',
  damaged: 'the picture is damaged or cut short.',
  'other-format': 'it is a picture in {format} format. Save it as JPEG or PNG first.',
  'no-map': 'found no map in the picture. It needs at least two countries with clear, closed outlines.',
};

/** Browsers decode these, and libjpeg does not. */
const CMYK = 'its colours are in CMYK. Save it in RGB first.';

const NOTES: Record<PictureNoteCode, string> = {
  straightened: 'Found the page, and straightened it.',
  merged: 'Merged areas too small to tap into their neighbours: {total}.',
  'left-out': 'Left out small islands, legends and other marks apart from the map: {total}.',
  lakes: 'Took areas for lakes, by their colour: {total}.',
  edge: 'Countries that end at the edge of the picture: {total}.',
  'too-many': 'Found {total} countries, and kept the {limit} largest.',
};

async function resultOf(bytes: Uint8Array): Promise<PictureResult | 'cmyk'> {
  const header = headerOf(bytes);
  if (!header.ok) return header;
  const pixels = await decoded(header.format, bytes);
  if (pixels === 'cmyk') return pixels;
  return pixels ? readPicture(pixels, { orientation: header.orientation }) : undecodable(header.format);
}

/** The map in a picture, and its notes as sentences. */
export async function picturedMap(
  file: string,
  bytes: Uint8Array,
): Promise<{ map: SheetMap; notes: string[] }> {
  const result = await resultOf(bytes);
  if (result === 'cmyk') throw new BadInput('other-format', `cannot import ${nameOf(file)}: ${CMYK}`);
  if (!result.ok) {
    const cause = filled(PROBLEMS[result.code], result.values);
    throw new BadInput(result.code, `cannot import ${nameOf(file)}: ${cause}`);
  }
  return { map: result.map, notes: result.notes.map(({ code, values }) => filled(NOTES[code], values)) };
}
