import { columnOf, isAddress, shareOf, termsOf, widthOf } from './cells';
import type { Row } from './result';

/** What a column holds. A `count` numbers the rows, an `id` is somebody's own number or code, and `marks` are other figures. */
export type Kind = 'address' | 'time' | 'date' | 'count' | 'id' | 'login' | 'marks' | 'text';

const MOST = 0.6;
const ID_HEADING =
  /^(?:\p{L}{0,8}id|no|nr|lp|upn|pesel|\p{L}*n[uo]mm?b?ero?|номер|снилс|ид|identyfikator|идентификатор)$/u;
const LOGIN_HEADING = /login|username|benutzername|anmeldename|kennung|uzytkownika|логин/;
const DATE = /^\d{1,4}[./-]\d\d?[./-]\d{1,4}$/;
const CODE = /^(?=.*\d)[\p{L}\d_/-]{4,}$/u;

/** The figure in a cell such as "8,50" or "75 %", or NaN. */
export function figureOf(cell: string): number {
  return /^-?\d+(?:[.,]\d+)? ?%?$/.test(cell) ? parseFloat(cell.replace(',', '.')) : NaN;
}

function kindOf(heading: string, cells: readonly string[]): Kind {
  const mostly = (test: (cell: string, at: number) => boolean): boolean =>
    shareOf([...cells.keys()], (at) => test(cells[at]!, at)) >= MOST;
  const terms = termsOf(heading);
  const saysId = terms.some((term) => ID_HEADING.test(term));
  if (mostly(isAddress)) return 'address';
  // A workbook keeps a moment as days since 1900.
  if (mostly((cell) => /\d:\d\d|^[45]\d{4}\.\d+$/.test(cell))) return 'time';
  if (mostly((cell) => DATE.test(cell) || /^[34]\d{4}$/.test(cell)) && !saysId) return 'date';
  if (
    !(saysId && new Set(cells).size < cells.length) &&
    parseInt(cells[0] ?? '') === 1 &&
    mostly((cell, at) => at === 0 || parseInt(cell) === parseInt(cells[at - 1]!) + 1)
  )
    return 'count';
  if (LOGIN_HEADING.test(terms.join(''))) return 'login';
  if (saysId || mostly((cell) => CODE.test(cell))) return 'id';
  return mostly((cell) => !Number.isNaN(figureOf(cell))) ? 'marks' : 'text';
}

export function kindsOf(header: Row | undefined, rows: readonly Row[]): Kind[] {
  return Array.from({ length: widthOf(rows) }, (_, at) =>
    kindOf(header?.cells[at] ?? '', columnOf(rows, at)),
  );
}
