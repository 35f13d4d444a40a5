import type { Parts } from './repack';
import { MAX_ROWS } from './result';

/** A sheet that was cut short ends with a row of this number, which is past the last that Excel has. */
export const CUT_ROW = 2_000_000;
/** Its one cell is further right than any that is looked at. */
const CUT_MARK = `<row r="${CUT_ROW}"><c r="ZZ${CUT_ROW}"><v>0</v></c></row>`;
/** Rows with a value that are kept: more than a list may have, with room for some that turn out blank. */
const KEPT_ROWS = 1.5 * MAX_ROWS;

function cut(xml: string): string {
  const end = xml.search(/<\/(?:\w+:)?sheetData>/);
  if (end < 0) return xml;
  let [rows, hasValue] = [0, false];
  for (const { 0: tag, 1: rowEnd, index } of xml.matchAll(/(<\/(?:\w+:)?row>)|[^>\s]\s?<\/(?:\w+:)?[vt]>/g)) {
    if (rowEnd && hasValue && ++rows === KEPT_ROWS && index < end)
      return xml.slice(0, index + tag.length) + CUT_MARK + xml.slice(end);
    hasValue = !rowEnd;
  }
  return xml;
}

/** Empties the shared strings whose numbers are not `used`. The others keep their places. */
function withOnly(used: ReadonlySet<number>, xml: string): string {
  const pieces = xml.split(/<\/(?:\w+:)?si>/);
  const isKept = (at: number): boolean => used.has(at) || at === 0 || at === pieces.length - 1;
  return pieces.map((piece, at) => (isKept(at) ? piece : '<si>')).join('</si>');
}

/** The workbook with only the start of each long sheet. SheetJS takes seconds over a whole one, even with `sheetRows`. */
export function shortened(parts: Parts): Parts {
  const short = [...parts].map(([path, xml]) => [path, cut(xml)] as const);
  if (short.every(([path, xml]) => xml === parts.get(path))) return parts;
  const used = new Set<number>();
  for (const [, xml] of short)
    for (const [, number] of xml.matchAll(/<(?:\w+:)?v(?:\s[^<>]*)?>\s*(\d+)/g)) used.add(Number(number));
  return new Map(short.map(([path, xml]) => [path, /<(?:\w+:)?sst\b/.test(xml) ? withOnly(used, xml) : xml]));
}
