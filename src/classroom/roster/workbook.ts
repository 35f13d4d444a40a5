import { read, type CellObject, type ParsingOptions, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { addRow } from './cells';
import { repacked } from './repack';
import { MAX_COLUMNS, Refusal, type Row } from './result';

export interface WorkbookSheet {
  readonly name: string;
  /** Refuses on demand, so that a long or damaged sheet of something else does not stand in the way. */
  readonly rows: () => Row[];
}

/** Sheets looked at for a list. */
const MAX_SHEETS = 50;

const VALUES_ONLY: ParsingOptions = {
  dense: true,
  cellFormula: false,
  cellHTML: false,
  sheets: [...Array(MAX_SHEETS).keys()],
};

function textOf({ t: type, v: value = '', w: shown }: CellObject): string {
  // An error's value is a number. A truth value becomes one, so that it is not taken for a name.
  return type === 'e' ? (shown ?? '') : String(type === 'b' ? Number(value) : value);
}

function rowsOf(sheet: WorkSheet | undefined): Row[] {
  // SheetJS leaves out a sheet that it cannot read.
  if (!sheet) throw new Refusal('broken-xlsx');
  const rows: Row[] = [];
  const lines: CellObject[][] = sheet['!data'] ?? [];
  // The lists have holes, and a row's number can be as high as the file likes.
  for (const [at, cells] of Object.entries(lines))
    addRow(rows, Number(at) + 1, cells.slice(0, MAX_COLUMNS).map(textOf));
  return rows;
}

/** The sheets that a workbook shows, in the order of their tabs. */
export function sheetsOf(bytes: Uint8Array): WorkbookSheet[] {
  let book: WorkBook;
  try {
    book = read(repacked(bytes), VALUES_ONLY);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('broken-xlsx');
  }
  return book.SheetNames.slice(0, MAX_SHEETS)
    .filter((_, at) => !book.Workbook?.Sheets?.[at]?.Hidden)
    .map((name) => ({ name, rows: () => rowsOf(book.Sheets[name]) }));
}
