import { columnOf, filledOf, widthOf } from './cells';
import { headerWeight, isAboutAdults } from './headers';
import { partsOf } from './names';
import { repeatsOf } from './repeats';
import {
  listed,
  MAX_NAME_LENGTH,
  MAX_PUPILS,
  Refusal,
  type Entry,
  type Note,
  type Reading,
  type Reason,
  type Roster,
  type Row,
} from './result';
import { sift, type SiftedTable } from './sift';
import { sectionsOf, tablesOf, type Table } from './tables';

/** The cells of a text or of a workbook's sheet, before anything is known of what they mean. */
export interface CellGrid {
  readonly rows: readonly Row[];
  /** Its lines read "Sample, Ann": a comma and a space, as people write a surname first. */
  readonly lastFirst?: boolean;
}

export interface FoundPupils extends Omit<Roster, 'ok' | keyof Reading> {
  /** Whether a header said where the names are. */
  readonly named: boolean;
}

/** A letter that an earlier program lost, or read in the wrong encoding. */
const DAMAGE = /\uFFFD|\?[\p{L}?]|[ÃÅÐ][\u00a1-\u00bf‚„›™]/u;

function checked(columns: readonly number[], total: number): number[] | undefined {
  const missing = columns.find((column) => !Number.isInteger(column) || column < 0 || column >= total);
  if (missing !== undefined) throw new Refusal('no-such-column', { column: missing + 1, total });
  return columns.length > 0 ? [...new Set(columns)] : undefined;
}

/** The columns of `table` that have the headings of the main table's `columns`, if it has them all. */
function sameColumns(columns: number[] | undefined, main: Table, { header }: Table): number[] | undefined {
  if (!main.header || header?.cells.join() === main.header.cells.join()) return columns;
  const same = columns?.map((column) => header?.cells.indexOf(main.header!.cells[column] ?? '') ?? -1);
  return same?.includes(-1) ? undefined : same;
}

/** Every row with its name, and with the reason why it is not a pupil if it is not. */
function entriesOf(
  rows: readonly Row[],
  tables: readonly SiftedTable[],
  reasons: ReadonlyMap<Row, Reason>,
): Entry[] {
  const names = new Map(
    tables.flatMap((table) => table.rows.map((row) => [row, table.nameOf(row)] as const)),
  );
  const repeats = repeatsOf(tables);
  return rows.map((row) => {
    const text = filledOf(row).join(' · ');
    const first = repeats.get(row);
    // An organiser is no pupil in a later table either, but a pupil's row may follow one that was too bare to count.
    const isRepeat = first && (reasons.get(first)?.code ?? 'role') === 'role';
    const otherwise: Reason | null = isRepeat
      ? (reasons.get(first) ?? { code: 'repeat', values: { line: first.line } })
      : names.has(row)
        ? null
        : { code: 'remark', values: {} };
    const name = names.get(row) ?? filledOf(row).join(' ').slice(0, MAX_NAME_LENGTH);
    return { line: row.line, text, name, leftOut: reasons.get(row) ?? otherwise };
  });
}

function notesOf(
  main: SiftedTable,
  tables: readonly SiftedTable[],
  seated: ReadonlyMap<Row, string>,
): Note[] {
  const pupils = [...seated.values()];
  const notes = main.notesOn(main.rows.filter((row) => seated.has(row)));
  if (main.guessed) {
    const values = { columns: main.used.map((at) => at + 1).join(', '), name: pupils[0]! };
    notes.push({ code: main.used.length > 1 && !main.named ? 'order-guessed' : 'columns-guessed', values });
  }
  const where = (test: (table: SiftedTable, row: Row) => boolean): string[] =>
    tables.flatMap((table) => table.rows.flatMap((row) => (test(table, row) ? (seated.get(row) ?? []) : [])));
  for (const [code, found] of [
    ['part-missing', where(({ used }, row) => partsOf(row, used).length < used.length)],
    ['unlike-others', where(({ verdicts }, row) => verdicts.get(row) === 'doubtful')],
    ['damaged-letters', pupils.filter((pupil) => DAMAGE.test(pupil))],
  ] as const) {
    if (found.length > 0) notes.push({ code, values: { total: found.length, names: listed(found) } });
  }
  return notes;
}

export function findPupils(
  { rows, lastFirst = false }: CellGrid,
  columns: readonly number[] = [],
): FoundPupils {
  const chosen = checked(columns, widthOf(rows));
  const layout = tablesOf(rows);
  const { titles, adults } = sectionsOf(rows, layout.tables);
  const tables = layout.tables.map((table) => {
    const own = { ...table, rows: table.rows.filter((row) => !titles.has(row)) };
    return sift(own, sameColumns(chosen, layout.main, table), lastFirst);
  });
  const main = tables[layout.tables.indexOf(layout.main)]!;

  const reasons = new Map<Row, Reason>();
  for (const [at, table] of tables.entries()) {
    const { header } = layout.tables[at]!;
    // A header with one weak heading or none could be a pupil after all, so it is reported as a title would be.
    if (header && headerWeight(header) > 1) reasons.set(header, { code: 'headings', values: {} });
    const adultsHeading = table !== main && !table.named ? header?.cells.find(isAboutAdults) : undefined;
    for (const [row, verdict] of table.verdicts) if (verdict !== 'doubtful') reasons.set(row, verdict);
    // A table with no heading for names, above one that has, is about the meeting or the course.
    const isPreface = main.named && !table.named && at < tables.indexOf(main);
    for (const row of table.rows) {
      if (isPreface) reasons.set(row, { code: 'remark', values: {} });
      const role = adults.get(row) ?? adultsHeading;
      if (role) reasons.set(row, { code: 'role', values: { role } });
    }
  }
  const entries = entriesOf(rows, tables, reasons);
  const seated = new Map(
    entries.flatMap(({ name, leftOut }, at) => (leftOut ? [] : [[rows[at]!, name] as const])),
  );
  if (seated.size === 0) throw new Refusal('no-names');
  if (seated.size > MAX_PUPILS) throw new Refusal('too-many', { limit: MAX_PUPILS });
  const long = entries.find(({ name, leftOut }) => !leftOut && name.length > MAX_NAME_LENGTH);
  if (long) throw new Refusal('long-name', { line: long.line, limit: MAX_NAME_LENGTH });

  const { header, used, named } = main;
  const samples = main.rows.filter((row) => seated.has(row));
  const shown = Array.from({ length: widthOf(rows) }, (_, index) => ({
    index,
    header: header?.cells[index] || null,
    sample: columnOf(samples, index)[0] ?? '',
  })).filter(({ index, sample }) => sample !== '' || used.includes(index));
  return {
    pupils: [...seated.values()],
    entries,
    columns: shown,
    used,
    notes: notesOf(main, tables, seated),
    named,
  };
}
