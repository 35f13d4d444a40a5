import { fullestOf, isData, widthOf } from './cells';
import { guessedColumns, namedColumns, type Choice } from './columns';
import { roleOf } from './headers';
import { namingOf, partsOf, type NamedTable } from './names';
import { pupilRows } from './remarks';
import type { Reason, Row } from './result';
import { otherRoles, untagged } from './roles';
import { straysOf } from './strays';
import type { Table } from './tables';

export interface SiftedTable extends NamedTable {
  /** Whether its header said where the names are. */
  readonly named: boolean;
  readonly guessed: boolean;
  readonly verdicts: ReadonlyMap<Row, Reason | 'doubtful'>;
}

/** Finds the names in one table, and the rows that are not pupils. `chosen` are the columns that the teacher chose. */
export function sift(table: Table, chosen: number[] | undefined, lastFirst: boolean): SiftedTable {
  let { header } = table;
  const body = pupilRows(table.rows, header !== undefined);
  // A lone "Name" above "Sample, Ann" heads both halves.
  if (header?.cells.length === 1 && widthOf(body) > 1) {
    lastFirst ||= roleOf(header.cells[0]!) === 'last-first';
    header = undefined;
  }
  const named = header ? namedColumns(header, body) : null;
  const { used, guessed }: Choice = chosen
    ? { used: chosen, guessed: false }
    : (named ?? guessedColumns(header, fullestOf(body), lastFirst));

  const verdicts = new Map<Row, Reason | 'doubtful'>();
  const rows = body.filter((row) => {
    const parts = partsOf(row, used);
    const hasName = chosen ? parts.length > 0 : !parts.every(isData);
    if (!hasName) verdicts.set(row, { code: 'no-name', values: {} });
    return hasName;
  });
  const found = { header, rows, used, ...namingOf(header, rows, used) };
  const roles = otherRoles(header, rows, used);
  const strays = straysOf({ ...found, rows: rows.filter((row) => !roles.has(row)) });
  for (const row of rows) {
    const role = roles.get(row) ?? untagged(partsOf(row, used).join(' ')).role;
    const verdict = role ? { code: 'role' as const, values: { role } } : strays.get(row);
    if (verdict) verdicts.set(row, verdict);
  }
  return { ...found, guessed, named: named !== null, verdicts };
}
