import { expose, transfer } from 'comlink';
import { readPicture } from '../../../geometry/picture';
import { headerOf, tooHeavy, type Header } from '../../../geometry/picture/header';
import type { Picture } from '../../../geometry/picture/raster';
import type { PictureRefusal, PictureResult } from '../../../geometry/picture/result';
import { MAX_PICTURE_BYTES } from '../../../geometry/picture/tolerances';
import { pixelsOf } from './pixels';

type OnProgress = (share: number) => void;

function read(pixels: Picture, onProgress: OnProgress): PictureResult {
  const result = readPicture(pixels, { onProgress });
  return result.ok ? transfer(result, [result.page.data.buffer]) : result;
}

const reader = {
  async check(file: Blob): Promise<Header | PictureRefusal> {
    return file.size > MAX_PICTURE_BYTES ? tooHeavy() : headerOf(new Uint8Array(await file.arrayBuffer()));
  },
  /** Null if it cannot be decoded here. Safari before 16.4 has no canvas in a worker, and its bitmaps ignore EXIF. */
  async readFile(file: Blob, onProgress: OnProgress): Promise<PictureResult | null> {
    if (typeof OffscreenCanvas === 'undefined') return null;
    const bitmap = await createImageBitmap(file).catch(() => null);
    if (!bitmap) return null;
    const pixels = pixelsOf(bitmap, bitmap, () => new OffscreenCanvas(1, 1));
    bitmap.close();
    return read(pixels, onProgress);
  },
  readPixels: read,
};

export type PictureReader = typeof reader;

expose(reader);
