import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { MAX_UNPACKED_BYTES, Refusal } from './result';

/** Deflate packs a thousandfold at most, so a piece this small cannot unpack to much. */
const PIECE_BYTES = 4096;
const XML_PART = /\.(?:xml|rels)$/;
/** Parts that can be large, and hold no cell of a sheet. */
const NOT_CELLS = /^xl\/(?:calcchain|(?:charts|drawings|externallinks|pivotcache|revisions)\/)/;
const OTHER_ARCHIVES = [
  ['content.xml', 'OpenDocument'],
  ['word/document.xml', 'Word'],
  ['ppt/presentation.xml', 'PowerPoint'],
  ['xl/workbook.bin', 'XLSB'],
  ['index/document.iwa', 'Numbers'],
] as const;

/** Every file of an archive by its path in lower case, with its text if a workbook's cells may need it. */
export type Parts = ReadonlyMap<string, string>;

function partsOf(bytes: Uint8Array): Parts {
  const parts = new Map<string, string>();
  let size = 0;
  const archive = new Unzip((file) => {
    const path = file.name.replaceAll('\\', '/').replace(/^\//, '').toLowerCase();
    parts.set(path, '');
    if (!XML_PART.test(path) || NOT_CELLS.test(path)) return;
    const decoder = new TextDecoder();
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      // Counted as it comes, since the sizes that an archive states may be wrong.
      size += piece.length;
      if (size > MAX_UNPACKED_BYTES) throw new Refusal('too-large', { limit: MAX_UNPACKED_BYTES / 1e6 });
      parts.set(path, parts.get(path) + decoder.decode(piece, { stream: !isLast }));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES)
    archive.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
  return parts;
}

/** Spells out or leaves out the few things that SheetJS gets wrong without saying so. */
function mended(xml: string): string {
  // It would take a sheet that stops short for an empty one.
  if (/<(?:\w+:)?sheetData>/.test(xml) && !/<\/(?:\w+:)?sheetData>/.test(xml)) return '';
  return (
    xml
      // It makes a cell for every place that a link covers, which can be billions.
      .replace(/<(?:\w+:)?hyperlink\s[^<>]*>/g, '')
      // It does not count this string, so that each later one lands in the wrong cell.
      .replace(/<((?:\w+:)?si) ?\/>/g, '<$1></$1>')
      // It garbles a letter given by its number in a formula's result, and anywhere if it is above U+FFFF.
      .replace(/&#(x[\da-f]+|\d+);/gi, (reference, digits: string) => {
        const code = Number(`0${digits}`);
        return code > 0x7f ? String.fromCodePoint(code) : reference;
      })
  );
}

/** The parts of a workbook, known to be within the limit. SheetJS would unpack any amount. */
export function unpacked(bytes: Uint8Array): Parts {
  const parts = partsOf(bytes);
  const has = (pattern: RegExp): boolean => [...parts.keys()].some((path) => pattern.test(path));
  const [, format] = OTHER_ARCHIVES.find(([path]) => parts.has(path)) ?? [];
  if (format && !has(/^xl\/[^/]+\.xml$/)) throw new Refusal('other-format', { format });
  if (parts.size > 0 && !has(/^xl\/|^\[content/)) throw new Refusal('other-format', { format: 'ZIP' });
  return new Map([...parts].map(([path, xml]) => [path, mended(xml)]));
}

/** The workbook again, uncompressed. */
export function repacked(parts: Parts): Uint8Array {
  const files = [...parts]
    .map(([path, xml]) => [path, strToU8(xml)] as const)
    .filter(([, content]) => content.length > 0);
  return zipSync(Object.fromEntries(files), { level: 0 });
}
