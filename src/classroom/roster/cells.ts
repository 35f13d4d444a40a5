import { withoutColourCodes } from '../../base/colour-codes';
import { MAX_COLUMNS, MAX_NAME_LENGTH, MAX_PUPILS, MAX_ROWS, Refusal, type Row } from './result';

/** Controls and marks that take no room. Joiners stay, since Persian and Indian names need them. */
const INVISIBLE = /[\p{Cc}\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;
/** Longer cells are cut: they are too long for a name either way. */
const LONGEST_CELL = 5 * MAX_NAME_LENGTH;

const NAME = /^\p{L}[\p{L}\p{M} .,'’`´‐–()\uFFFD-]+$/u;
const NOT_A_NAME =
  /^(?:(?:fe)?male|boy|girl|yes|no|true|false|present|absent|active|männlich|weiblich|divers|junge|mädchen|nein|kobieta|mężczyzna|chłopiec|dziewczynka|tak|nie|(?:муж|жен)(?:\.|ской|ский)?|да|нет|mrs?\.?|ms\.?|miss|herr|frau|\p{L}\.)$/iu;

/** #N/A, #REF! and their like, which a spreadsheet saves as CSV in its own language: #NV, #ЗНАЧ!, Err:502. */
const FORMULA_ERROR = /^(?:#(?:N\/[AD]|NV|GETTING_DATA|Н\/Д|[¡¿]?\p{Lu}[\p{Lu}\d/._ ]*[!?])|Err:\d{3})$/u;

function tidy(cell: string): string {
  if (cell === '') return cell;
  const spaced = withoutColourCodes(cell.trim().slice(0, LONGEST_CELL).replace(/\s/g, ' ')).replace(
    INVISIBLE,
    '',
  );
  return spaced.replace(/ +/g, ' ').trim().normalize('NFC');
}

/** Adds a row, unless it is blank. */
export function addRow(rows: Row[], line: number, raw: readonly string[]): void {
  const cells = Array.from(raw.slice(0, MAX_COLUMNS), (cell = '') => tidy(cell));
  if (!cells.some(Boolean)) return;
  if (rows.length >= MAX_ROWS) throw new Refusal('too-many', { limit: MAX_PUPILS });
  rows.push({ line, cells });
}

export function filledOf({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

/** Neither blank nor the trace of a formula that failed. */
export function isValue(cell: string): boolean {
  return cell !== '' && !FORMULA_ERROR.test(cell);
}

export function columnOf(rows: readonly Row[], column: number): string[] {
  return rows.map(({ cells }) => cells[column] ?? '').filter(isValue);
}

export function widthOf(rows: readonly Row[]): number {
  return Math.max(0, ...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1));
}

export function shareOf<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

/** Lower case without accents, so that "IMIĘ" and "Imie" are one word. */
export function folded(text: string): string {
  return text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '').replaceAll('ł', 'l');
}

export function wordsOf(text: string): string[] {
  return folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** As `wordsOf`, and "firstName" is two. */
export function termsOf(text: string): string[] {
  return wordsOf(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));
}

export const isAddress = (cell: string): boolean => /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(cell);

/** A row is full with this share of the words that the fullest quarter have. */
const FULL = 0.7;

/** The rows with most in them, marks aside. Titles and totals have gaps, so these show what a pupil's row is like. */
export function fullestOf(rows: readonly Row[]): Row[] {
  const isWords = (cell: string, at: number): boolean =>
    isValue(cell) && (isAddress(cell) || !/\d/.test(at === 0 ? unmarked(cell) : cell));
  const counts = rows.map(({ cells }) => cells.filter(isWords).length);
  const high = [...counts].sort((a, b) => b - a)[Math.max(1, rows.length >> 2)] ?? 0;
  return rows.filter((_, at) => counts[at]! >= FULL * high);
}

/** The number or bullet in front of a name. A minus with no space after it may begin a formula, and stays. */
export const MARKER =
  /^(?:[•·◦▪‣●○■□☐\uf0b7] ?|[-–—*] |[(#]?\d{1,4}(?:\.?\)|[.:]| [-–—](?= )|(?= )) ?)(?=[\p{L}=+@<"'])/u;

export function unmarked(cell: string): string {
  return cell.replace(MARKER, '');
}

export function looksLikeName(cell: string): boolean {
  return NAME.test(unmarked(cell)) && !NOT_A_NAME.test(cell);
}

/** A number, a date, an e-mail address, a ruled line or a formula's error. */
export function isData(cell: string): boolean {
  if (FORMULA_ERROR.test(cell)) return true;
  return /^[\p{Nd}\s.,:/%()]+$|^\d[\d\s.,:/-]*$|^[-=_*–—.+|:`~ ]+$|^```\w+$|^[\w.+-]+@[\w-]+\.[\w.-]+$/u.test(
    cell,
  );
}
