import { decodeText } from '../../base/text';
import { Unusable, type ImportNote } from './result';
import { MAX_IMPORT_BYTES } from './tolerances';

/** How zip and gzip files begin. */
const ARCHIVES = [
  [0x50, 0x4b, 0x03],
  [0x1f, 0x8b],
];
/** What GeoJSON text sequences put before each feature. */
const RECORD_SEPARATOR = '\u001e';

/** One feature a line, as GDAL and tippecanoe write them. */
function sequenceIn(text: string): unknown[] | null {
  try {
    const lines = text.split('\n').filter((line) => line.trim() !== '');
    return lines.map((line): unknown => JSON.parse(line));
  } catch {
    return null;
  }
}

export function jsonIn(bytes: Uint8Array, notes: ImportNote[]): unknown {
  if (bytes.length > MAX_IMPORT_BYTES) throw new Unusable('too-large', { limit: MAX_IMPORT_BYTES / 1e6 });
  if (ARCHIVES.some((start) => start.every((byte, index) => bytes[index] === byte)))
    throw new Unusable('archive');
  const decoded = decodeText(bytes, { likely: 'windows-1252' });
  if (decoded.guessed) notes.push({ code: 'code-page', values: { number: decoded.encoding.slice(-4) } });
  const text = decoded.text.replaceAll(RECORD_SEPARATOR, '').trim();
  if (text === '') throw new Unusable('empty');
  if (!/^[{[]/.test(text)) throw new Unusable('not-json');
  try {
    return JSON.parse(text);
  } catch (error) {
    const sequence = sequenceIn(text);
    if (sequence) return sequence;
    throw new Unusable('broken-json', { detail: (error as Error).message.replace(/[\s\p{Cc}]+/gu, ' ') });
  }
}

export type JsonObject = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The items of a list, and none of anything else. */
export function itemsOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}
