import { parseDbf } from 'shpjs';
import type { JsonObject } from '../../../base/json';
import { decodeText } from '../../../base/text';
import type { Allowance } from './allowance';
import { codePageNote } from '../json';
import { Unusable, type ImportNote } from '../result';

/** Bytes in the header's fixed part, and in each field's description. */
const BLOCK = 32;
const END_OF_FIELDS = 0x0d;
const DELETED = 0x2a;

/** The code pages that a table names by its byte 29. Those for western Europe are left out: programs write them unasked. */
// prettier-ignore
const DRIVERS: Record<number, string> = {
  0x13: '932', 0x26: '866', 0x4d: '936', 0x4e: '949', 0x4f: '950', 0x50: '874', 0x65: '866', 0x78: '950',
  0x79: '949', 0x7a: '936', 0x7b: '932', 0x7c: '874', 0x7d: '1255', 0x7e: '1256', 0xc8: '1250', 0xc9: '1251',
  0xca: '1254', 0xcb: '1253', 0xcc: '1257',
};
// prettier-ignore
const LABELS: Record<string, string> = {
  866: 'ibm866', 932: 'shift_jis', 936: 'gbk', 949: 'euc-kr', 950: 'big5', 20866: 'koi8-r', 65001: 'utf-8',
};

/** A .cpg says "1250", "ANSI 1250", "88592", "ISO 8859-2" or "Big5". */
function encodingCalled(name = ''): string | undefined {
  const part = /(?:8859|2859)\D?(\d+)/.exec(name)?.[1];
  const number = /^(?:ansi|oem|cp)?\W?(\d+)$/i.exec(name)?.[1];
  try {
    return new TextDecoder(
      part ? `iso-8859-${part}` : number ? (LABELS[number] ?? `windows-${number}`) : name,
    ).encoding;
  } catch {
    return undefined;
  }
}

/** Sound UTF-8 is no accident, whatever the .cpg says. */
function encodingOf(rows: Uint8Array, cpg: string | undefined, driver: number, notes: ImportNote[]): string {
  // Padding and figures would drown the few words that the guess goes by.
  const words = new Uint8Array(rows.length);
  let length = 0;
  for (const byte of rows) {
    if (byte > 0x40) words[length++] = byte;
    else if (words[length - 1] !== 0x20) words[length++] = 0x20;
  }
  const { text, encoding, guessed } = decodeText(words.subarray(0, length), { likely: 'windows-1252' });
  if (!guessed && !text.includes('\ufffd')) return 'utf-8';
  const named = encodingCalled(cpg) ?? encodingCalled(DRIVERS[driver]);
  if (named && named !== 'utf-8') return named;
  if (guessed) notes.push(codePageNote(encoding));
  return encoding;
}

/** The rows of a shapefile's table. A deleted one is null. */
export function rowsIn(
  bytes: Uint8Array,
  cpg: string | undefined,
  allowance: Allowance,
  notes: ImportNote[],
): (JsonObject | null)[] {
  if (bytes.length <= BLOCK) throw new Unusable('bad-shapefile');
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const [count, start, width] = [view.getUint32(4, true), view.getUint16(8, true), view.getUint16(10, true)];
  let [end, filled] = [BLOCK, 1];
  for (; end + BLOCK <= start && bytes[end] !== END_OF_FIELDS; end += BLOCK) filled += bytes[end + 16] ?? 0;
  if (filled > width || start + count * width > bytes.length) throw new Unusable('bad-shapefile');
  allowance.cells((count * end) / BLOCK);
  const rows = bytes.subarray(start, start + count * width);

  // The library expects the rows straight after the fields, and would misread a padded header.
  const table = new Uint8Array(end + 1 + rows.length);
  table.set(bytes.subarray(0, end));
  table[end] = END_OF_FIELDS;
  table.set(rows, end + 1);
  new DataView(table.buffer).setUint16(8, end + 1, true);
  const encoding = new TextEncoder().encode(encodingOf(rows, cpg, bytes[29]!, notes));
  return parseDbf(table, encoding).map((row, at) => (rows[at * width] === DELETED ? null : row));
}
