import { decodeText } from '../../base/text';
import { Unusable, type ImportNote } from './result';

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

export const codePageNote = (encoding: string): ImportNote => ({
  code: 'code-page',
  values: { number: encoding.slice(-4) },
});

export function textIn(bytes: Uint8Array, notes: ImportNote[]): string {
  const { text, encoding, guessed } = decodeText(bytes, { likely: 'windows-1252' });
  if (guessed) notes.push(codePageNote(encoding));
  return text;
}

export function parseJson(whole: string): unknown {
  const text = whole.replaceAll(RECORD_SEPARATOR, '').trim();
  if (text === '') throw new Unusable('empty');
  if (!/^[{[]/.test(text)) throw new Unusable('unknown-format');
  try {
    return JSON.parse(text);
  } catch (error) {
    const sequence = sequenceIn(text);
    if (sequence) return sequence;
    throw new Unusable('broken-json', { detail: (error as Error).message.replace(/[\s\p{Cc}]+/gu, ' ') });
  }
}

export const jsonIn = (bytes: Uint8Array): unknown => parseJson(textIn(bytes, []));

/** The items of a list, and none of anything else. */
export function itemsOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}
