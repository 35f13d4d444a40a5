import jpegCode from '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm?url&inline';
import decodeJpeg, { init as initJpeg } from '@jsquash/jpeg/decode.js';
import pngCode from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm?url&inline';
import { decode as decodePng, init as initPng } from '@jsquash/png/decode.js';
import type { PictureFormat } from '../../geometry/picture/format';
import type { Picture } from '../../geometry/picture/raster';

/** libjpeg only warns of these, and makes up the rest of the picture. */
const LOST_DATA = /premature end|bad (huffman|arithmetic)|instead of RST/i;
const CMYK = /color conversion/i;

const compiled = (dataUrl: string): Promise<WebAssembly.Module> =>
  WebAssembly.compile(Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64'));

async function jpegIn(bytes: ArrayBuffer): Promise<Picture | 'cmyk' | null> {
  const warnings: string[] = [];
  // The package's types know only of its options, and not of a module before them.
  const init = initJpeg as (code: WebAssembly.Module, options: object) => Promise<void>;
  await init(await compiled(jpegCode), { printErr: (warning: string) => warnings.push(warning) });
  const picture = await decodeJpeg(bytes).catch(() => null);
  if (warnings.some((warning) => CMYK.test(warning))) return 'cmyk';
  return warnings.some((warning) => LOST_DATA.test(warning)) ? null : picture;
}

async function pngIn(bytes: ArrayBuffer): Promise<Picture> {
  await initPng(await compiled(pngCode));
  return decodePng(bytes);
}

/** The pixels as they are stored, whatever EXIF says. Null if the file is damaged, or neither JPEG nor PNG. */
export async function decoded(format: PictureFormat, bytes: Uint8Array): Promise<Picture | 'cmyk' | null> {
  const decode = format === 'JPEG' ? jpegIn : format === 'PNG' ? pngIn : null;
  const picture = await decode?.(new Uint8Array(bytes).buffer).catch(() => null);
  if (picture === 'cmyk') return picture;
  return picture ? { width: picture.width, height: picture.height, data: picture.data } : null;
}
