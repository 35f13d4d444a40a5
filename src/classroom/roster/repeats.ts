import { folded, shareOf, wordsOf } from './cells';
import { isAboutAdults } from './headers';
import { kindsOf, type Kind } from './kinds';
import type { NamedTable } from './names';
import type { Row } from './result';

interface Person {
  readonly row: Row;
  readonly name: string;
  readonly table: NamedTable;
  /** What tells her from a namesake, by the column's heading. */
  readonly ids: ReadonlyMap<string, { readonly kind: Kind; readonly value: string }>;
}

const IDENTIFYING: readonly Kind[] = ['id', 'address', 'login', 'date', 'count'];
const BIRTH = /birth|dob|geb|urodz|рожд|naiss|nacim|naroz/;
const COMING_AND_GOING = /join|leave|action|beitritt|aktion|dolacz|akcja|присоедин|деиствие/;
/** A column identifies people if this share of its values belongs to one name each. */
const OWN = 0.8;

function isOwn(rows: readonly Row[], names: readonly string[], column: number): boolean {
  const owners = new Map<string, Set<string>>();
  for (const [at, row] of rows.entries()) {
    const cell = row.cells[column];
    if (cell) owners.set(cell, (owners.get(cell) ?? new Set<string>()).add(names[at]!));
  }
  return shareOf([...owners.values()], ({ size }) => size === 1) >= OWN;
}

function peopleOf(table: NamedTable): { people: Person[]; isTimed: boolean; isLog: boolean } {
  const { header, rows, used } = table;
  const names = rows.map((row) => table.nameOf(row).toLowerCase());
  const kinds = kindsOf(header, rows);
  const headingOf = (column: number): string => folded(header?.cells[column] || `${column}`);
  const columns = [...kinds.keys()].filter(
    (at) =>
      !used.includes(at) &&
      IDENTIFYING.includes(kinds[at]!) &&
      (kinds[at] !== 'date' || BIRTH.test(headingOf(at))) &&
      !isAboutAdults(headingOf(at)) &&
      isOwn(rows, names, at),
  );
  const people = rows.map((row, place) => {
    const filled = columns.filter((at) => wordsOf(row.cells[at] ?? '').length > 0);
    const ids = filled.map(
      (at) => [headingOf(at), { kind: kinds[at]!, value: folded(row.cells[at]!) }] as const,
    );
    return { row, name: names[place]!, table, ids: new Map(ids) };
  });
  const isTimed = kinds.includes('time');
  return {
    people,
    isTimed,
    isLog: isTimed && [...kinds.keys()].some((at) => COMING_AND_GOING.test(headingOf(at))),
  };
}

/** Whether two rows of one name are one person, or null if nothing shows it. In a `timed` list, numbers count events. */
function areOne(a: Person, b: Person, isTimed: boolean): boolean | null {
  const [same, different] = [new Set<Kind>(), new Set<Kind>()];
  for (const [heading, { kind, value }] of a.ids) {
    const other = b.ids.get(heading);
    if (other) (other.value === value ? same : different).add(kind);
  }
  // An id may be a class's or a desk's, and an address may have been made from the name. Neither outweighs a difference.
  if (different.has('date') || different.has('login')) return false;
  if (same.has('id') && !different.has('address')) return true;
  if (isTimed) for (const kind of ['id', 'count'] as const) different.delete(kind);
  if (a.table !== b.table) different.delete('count');
  same.delete('count');
  return different.size > 0 ? false : same.size > 0 ? true : null;
}

/** The rows that name somebody again, each with the first row. A name alone never shows that: there are namesakes. */
export function repeatsOf(tables: readonly NamedTable[]): Map<Row, Row> {
  const repeats = new Map<Row, Row>();
  const known = new Map<string, Person[]>();
  for (const table of tables) {
    const { people, isTimed, isLog } = peopleOf(table);
    const again = people.filter(({ name }) => known.has(name)).length;
    const isSameClass = again > Math.max(1, people.length / 2);
    for (const person of people) {
      const namesakes = known.get(person.name) ?? [];
      const mayRepeat = isLog || isSameClass || person.ids.size > 0;
      const first =
        mayRepeat &&
        namesakes.find(
          (other) => areOne(person, other, isTimed) ?? (isLog || (isSameClass && other.table !== table)),
        );
      if (first) repeats.set(person.row, first.row);
      else known.set(person.name, [...namesakes, person]);
    }
  }
  return repeats;
}
