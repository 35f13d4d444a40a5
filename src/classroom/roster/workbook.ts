import { read, type CellObject, type ParsingOptions, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { addRow } from './cells';
import { repacked, unpacked } from './repack';
import { MAX_COLUMNS, Refusal, type Row } from './result';
import { CUT_ROW, shortened } from './shorten';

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

function unlessBroken<Value>(step: () => Value): Value {
  try {
    return step();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('broken-xlsx');
  }
}

/** The sheets that a workbook shows, in the order of their tabs. */
export function sheetsOf(bytes: Uint8Array): WorkbookSheet[] {
  const parts = unlessBroken(() => unpacked(bytes));
  const book = unlessBroken(() => read(repacked(shortened(parts)), VALUES_ONLY));
  let whole: WorkBook | undefined;
  const rowsIn = (name: string): Row[] => {
    const rows = rowsOf(book.Sheets[name]);
    if (!book.Sheets[name]!['!data']?.[CUT_ROW - 1]) return rows;
    // The start of a long sheet was too blank to refuse it, and pupils may follow.
    whole ??= unlessBroken(() => read(repacked(parts), VALUES_ONLY));
    return rowsOf(whole.Sheets[name]);
  };
  return book.SheetNames.slice(0, MAX_SHEETS)
    .filter((_, at) => !book.Workbook?.Sheets?.[at]?.Hidden)
    .map((name) => ({ name, rows: () => rowsIn(name) }));
}
