/** As many bytes as tell a picture from any other file. */
export const SIGNATURE_BYTES = 18;

const SIGNATURES = {
  JPEG: /^ffd8ff/,
  PNG: /^89504e47/,
  GIF: /^474946383[79]61/,
  WebP: /^52494646.{8}57454250/,
  BMP: /^424d.{8}0{8}.{10}000000/,
  TIFF: /^(49492a00|4d4d002a)/,
  AVIF: /^.{8}66747970617669[67]/,
  HEIC: /^.{8}66747970(6865|6d696631|6d736631)/,
};

export type PictureFormat = keyof typeof SIGNATURES;

/** What kind of picture a file is, by its first bytes. Its name says nothing. */
export function pictureFormatOf(bytes: Uint8Array): PictureFormat | undefined {
  const start = Array.from(bytes.subarray(0, SIGNATURE_BYTES), (byte) => byte.toString(16).padStart(2, '0'));
  return (Object.keys(SIGNATURES) as PictureFormat[]).find((format) =>
    SIGNATURES[format].test(start.join('')),
  );
}
