import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import encode, { init } from '@jsquash/jpeg/encode.js';
import type { Picture } from '../../../src/geometry/picture/raster';

/** A plain JPEG as a camera writes it, with an EXIF orientation. */
export async function jpegOf(picture: Picture, orientation = 1): Promise<Buffer> {
  const path = createRequire(import.meta.url).resolve('@jsquash/jpeg/codec/enc/mozjpeg_enc.wasm');
  await init(await WebAssembly.compile(readFileSync(path)));
  const options = {
    quality: 88,
    baseline: true,
    progressive: false,

    chroma_subsample: 2,
  };
  const bytes = Buffer.from(await encode(picture as ImageData, { ...options, auto_subsample: false }));
  const exif = `ffe10022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`;
  return Buffer.concat([
    bytes.subarray(0, 2),
    Buffer.from(exif.replaceAll(' ', ''), 'hex'),
    bytes.subarray(2),
  ]);
}
