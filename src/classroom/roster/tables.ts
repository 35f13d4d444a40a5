import { filledOf, folded, isAddress, isData } from './cells';
import { findHeader, headerWeight, roleOf } from './headers';
import { isGivenName } from './name-order';
import type { Row } from './result';
import { announced } from './roles';

/** Rows under one header. A report may have several, one below another. */
export interface Table {
  readonly header?: Row;
  readonly rows: Row[];
}

/** A header of this weight has a name's heading and another. */
const SURE_HEADER = 4;

function isAnotherHeader(row: Row, above: Row | undefined, main: Row | undefined): boolean {
  const filled = filledOf(row);
  if (filled.some(isAddress)) return false;
  const weight = headerWeight({ ...row, cells: filled.slice(0, 8) });
  if (filled.length === 1) return weight >= SURE_HEADER - 1 && (!main || row.line > main.line);
  if (weight >= SURE_HEADER) return !filled.some(isGivenName);
  if (!main || filled.some(isData) || filled.some(isGivenName) || headerWeight(main) === 0) return false;
  const headings = new Set(filledOf(main).map(folded));
  const shared = filled.filter((cell) => headings.has(folded(cell)));
  const isSetApart = above !== undefined && (row.line - above.line > 1 || filledOf(above).length === 1);
  return shared.length > 1 || (isSetApart && row.line > main.line && shared.some(roleOf));
}

/** The tables in order, and the one with the best header. Rows above the first header are in none. */
export function tablesOf(rows: readonly Row[]): { tables: Table[]; main: Table } {
  const best = rows[findHeader(rows)];
  const tables: Table[] = best ? [] : [{ rows: [] }];
  for (const [at, row] of rows.entries()) {
    if (row === best || isAnotherHeader(row, rows[at - 1], best)) tables.push({ header: row, rows: [] });
    else tables.at(-1)?.rows.push(row);
  }
  return { tables, main: tables.find(({ header }) => header === best)! };
}

/**
 * The lines such as "Teachers" and "Students" that divide a list, and the title over each row that is an adult's.
 * A lone "Teacher" may have pupils below it too, so its part must have a header, or stand beside the pupils' part.
 */
export function sectionsOf(
  rows: readonly Row[],
  tables: readonly Table[],
): { titles: Set<Row>; adults: Map<Row, string> } {
  const kinds = rows.map(announced);
  const headers = new Set(tables.map(({ header }) => header));
  const adults = new Map<Row, string>();
  const titles = new Set<Row>();
  for (const [at, title] of rows.entries()) {
    if (!kinds[at]) continue;
    const isHeaded = headers.has(rows[at + 1]);
    const isPaired = kinds.includes(kinds[at] === 'adults' ? 'pupils' : 'adults');
    if (isPaired || isHeaded || at === 0) titles.add(title);
    if (kinds[at] !== 'adults' || !(isPaired || (isHeaded && tables.length > 1))) continue;
    for (
      let below = at + (isHeaded ? 2 : 1);
      rows[below] && !kinds[below] && !headers.has(rows[below]);
      below++
    )
      adults.set(rows[below]!, filledOf(title)[0]!);
  }
  return { titles, adults };
}
