import { imageMeta } from 'image-meta';
import { pictureFormatOf, type PictureFormat } from './format';
import { refusal, undecodable, type PictureRefusal } from './result';
import { MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS } from './tolerances';

export interface Header {
  readonly ok: true;
  readonly format: PictureFormat;
  /** As in EXIF, from 1 to 8. */
  readonly orientation: number;
}

const [MARKER, START_OF_SCAN, END_OF_IMAGE] = [0xff, 0xda, 0xd9];
const LAST_CHUNK = 0x49454e44;

/** Decoders fill in what is missing with grey, which would be read as sea. */
function isCutShort(format: PictureFormat, bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (format === 'PNG') {
    let at = 8;
    while (at + 8 <= bytes.length && view.getUint32(at + 4) !== LAST_CHUNK) at += view.getUint32(at) + 12;
    return at + 8 > bytes.length;
  }
  if (format !== 'JPEG') return false;
  // The segments before the scan may hold a thumbnail, with an end of its own.
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at + 1] !== START_OF_SCAN) {
    at += bytes[at] === MARKER && bytes[at + 1] !== MARKER ? view.getUint16(at + 2) + 2 : 1;
  }
  while (at >= 0 && bytes[at + 1] !== END_OF_IMAGE) at = bytes.indexOf(MARKER, at + 1);
  return at < 0;
}

function metaOf(bytes: Uint8Array): ReturnType<typeof imageMeta> | null {
  try {
    return imageMeta(bytes);
  } catch {
    return null;
  }
}

export const tooHeavy = (): PictureRefusal => refusal('too-heavy', { limit: MAX_PICTURE_BYTES / 1e6 });

/** What can be said of a picture before it costs anything to decode. */
export function headerOf(bytes: Uint8Array): Header | PictureRefusal {
  if (bytes.length > MAX_PICTURE_BYTES) return tooHeavy();
  const format = pictureFormatOf(bytes);
  if (!format) return refusal('damaged');
  const meta = metaOf(bytes);
  if (!meta) return undecodable(format);
  const pixels = meta.width * meta.height;
  if (pixels > MAX_PICTURE_PIXELS) {
    return refusal('too-many-pixels', { total: Math.ceil(pixels / 1e6), limit: MAX_PICTURE_PIXELS / 1e6 });
  }
  return isCutShort(format, bytes)
    ? refusal('damaged')
    : { ok: true, format, orientation: meta.orientation ?? 1 };
}
