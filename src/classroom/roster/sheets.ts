import { findPupils, type FoundPupils } from './pupils';
import { listed, Refusal, type Note, type Reading, type RosterOptions } from './result';
import { saysAdult } from './roles';
import type { WorkbookSheet } from './workbook';

/** The first sheet with a header over pupils' names, or else the one with most names. `others` have something in them too. */
function likeliest(sheets: readonly WorkbookSheet[]): { sheet: WorkbookSheet; others: string[] } {
  const filled: string[] = [];
  let best: { sheet: WorkbookSheet; worth: number } | undefined;
  for (const sheet of sheets) {
    const isFound = best?.worth === Infinity;
    try {
      const rows = sheet.rows();
      if (rows.length === 0) continue;
      if (!isFound) {
        const { named, pupils } = findPupils({ rows });
        const worth =
          saysAdult(sheet.name) && !/\d/.test(sheet.name)
            ? 0
            : named && pupils.length > 1
              ? Infinity
              : pupils.length + Number(named);
        if (!best || worth > best.worth) best = { sheet, worth };
      }
    } catch (error) {
      // Until the class is found, a sheet that cannot be read may be the one that has it.
      if (!(error instanceof Refusal && (error.code === 'no-names' || isFound))) throw error;
    }
    filled.push(sheet.name);
  }
  if (!best) throw new Refusal(filled.length > 0 ? 'no-names' : 'empty');
  return { sheet: best.sheet, others: filled.filter((name) => name !== best.sheet.name) };
}

function sheetCalled(name: string, sheets: readonly WorkbookSheet[]): WorkbookSheet {
  const sheet =
    sheets.find((one) => one.name.toLowerCase() === name.toLowerCase()) ?? sheets[Number(name) - 1];
  if (sheet) return sheet;
  throw new Refusal('no-such-sheet', { sheet: name, sheets: sheets.map((one) => one.name).join('; ') });
}

export function readSheets(
  sheets: readonly WorkbookSheet[],
  options: RosterOptions,
  reading: Partial<Reading>,
): FoundPupils {
  reading.sheets = sheets.map(({ name }) => name);
  const { sheet, others } =
    options.sheet === undefined
      ? likeliest(sheets)
      : { sheet: sheetCalled(options.sheet, sheets), others: [] };
  reading.sheet = sheet.name;
  const rows = sheet.rows();
  if (rows.length === 0) throw new Refusal('empty');
  const found = findPupils({ rows }, options.columns);
  const note: Note = { code: 'sheet-chosen', values: { sheet: sheet.name, others: listed(others) } };
  return others.length > 0 ? { ...found, notes: [note, ...found.notes] } : found;
}
