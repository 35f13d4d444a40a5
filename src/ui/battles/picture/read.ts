import { proxy, transfer } from 'comlink';
import { SHEET } from '../../../geometry/map';
import type { Picture } from '../../../geometry/picture/raster';
import { undecodable, type PictureMap, type PictureResult } from '../../../geometry/picture/result';
import { workerOf } from '../../shell/worker';
import type { MapEntry } from '../gallery/entry';
import type { PictureReader } from './picture.worker';
import { pixelsOf } from './pixels';

/** Milliseconds: long enough to take a photograph in. */
const LINGER = 60_000;

const inReader = workerOf<PictureReader>(
  () => new Worker(new URL('./picture.worker.ts', import.meta.url), { type: 'module' }),
  LINGER,
);

/** For while the camera is open. A failure is left for the reading to meet. */
export const startReader = (): void => void inReader(async () => undefined).catch(() => undefined);

const newCanvas = (): HTMLCanvasElement => document.createElement('canvas');

/** An image element follows EXIF in every browser, and knows formats that only the system can decode. */
async function decodedInPage(file: Blob): Promise<Picture | null> {
  const image = new Image();
  const isLoaded = new Promise<boolean>((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  image.src = URL.createObjectURL(file);
  try {
    if (!(await isLoaded)) return null;
    return pixelsOf(image, { width: image.naturalWidth, height: image.naturalHeight }, newCanvas);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export function mapInPicture(
  file: Blob,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<PictureResult> {
  return inReader<PictureResult>(async (reader) => {
    const header = await reader.check(file);
    if (!header.ok) return header;
    const result = await reader.readFile(file, proxy(onProgress));
    if (result) return result;
    const pixels = await decodedInPage(file);
    if (!pixels) return undecodable(header.format);
    return reader.readPixels(transfer(pixels, [pixels.data.buffer]), proxy(onProgress));
  }, signal);
}

/** The straightened picture as it lies under the map, on a whole sheet. A data URL needs nobody to release it. */
function underlayOf({ page: { width, height, data }, place }: PictureMap): string {
  const page = Object.assign(newCanvas(), { width, height });
  page.getContext('2d')!.putImageData(new ImageData(data as Uint8ClampedArray<ArrayBuffer>, width), 0, 0);
  const sheet = Object.assign<HTMLCanvasElement, object>(newCanvas(), SHEET);
  const context = sheet.getContext('2d')!;
  context.fillStyle = 'white';
  context.fillRect(0, 0, SHEET.width, SHEET.height);
  context.drawImage(page, place.left, place.top, place.right - place.left, place.bottom - place.top);
  const url = sheet.toDataURL('image/jpeg', 0.8);
  page.width = sheet.width = 0;
  return url;
}

/** Only the editor shows the picture, so the preview does not wait for it to be encoded. */
export function entryOf(title: string, found: PictureMap): MapEntry {
  let url: string | undefined;
  return {
    title,
    map: found.map,
    get underlay() {
      return (url ??= underlayOf(found));
    },
  };
}
