import { Gunzip, Unzip, UnzipInflate } from 'fflate';
import { concatenated } from '../../../base/lists';
import type { Allowance } from './allowance';
import { Unusable } from '../result';
import { MAX_LAYERS } from '../limits';

/** Deflate packs a thousandfold at most, so a piece this small cannot unpack to much. */
const PIECE_BYTES = 4096;
/** What macOS adds, and what comes with maps but is none. It is never unpacked. */
const BALLAST =
  /(^|\/)(__MACOSX\/|\.[^./])|(\/|\.(sb[nx]|qix|gpkg|gdb\w+|csv|xlsx?|pdf|html?|png|jpe?g|tiff?))$/i;
/** How the last record of a zip begins, and the most bytes that it can have. */
const ZIP_END = { mark: [0x50, 0x4b, 0x05, 0x06], bytes: 65_557 };

/** Sizes are counted as the bytes come, since those that an archive states may be wrong. */
function pour(bytes: Uint8Array, stream: Gunzip | Unzip): void {
  try {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES)
      stream.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
  } catch (error) {
    throw error instanceof Unusable ? error : new Unusable('bad-archive');
  }
}

export function gunzipped(bytes: Uint8Array, allowance: Allowance): Uint8Array {
  const pieces: Uint8Array[] = [];
  const keep = (piece: Uint8Array): void => {
    allowance.bytes(piece.length);
    pieces.push(piece);
  };
  pour(bytes, new Gunzip(keep));
  return concatenated(pieces);
}

/** The files of a zip that may be maps or belong to one, by their paths. */
export function unzipped(bytes: Uint8Array, allowance: Allowance): Map<string, Uint8Array> {
  const tail = bytes.subarray(-ZIP_END.bytes);
  const isWhole = tail.some((_, at) => ZIP_END.mark.every((byte, index) => tail[at + index] === byte));
  const isLocked = (bytes[6]! & 1) === 1;
  if (!isWhole || isLocked) throw new Unusable('bad-archive');
  const files = new Map<string, Uint8Array>();
  let count = 0;
  const archive = new Unzip((file) => {
    if (++count > MAX_LAYERS) throw new Unusable('too-complex');
    const path = file.name.replaceAll('\\', '/');
    if (BALLAST.test(path)) return;
    const pieces: Uint8Array[] = [];
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      allowance.bytes(piece.length);
      pieces.push(piece);
      if (isLast) files.set(path, concatenated(pieces.splice(0)));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  pour(bytes, archive);
  return files;
}
