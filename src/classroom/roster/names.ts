import { isValue, unmarked } from './cells';
import { roleOf } from './headers';
import { hasUnsureMiddle, leanOfWhole, turned, turnedAtComma } from './name-order';
import { listed, type Note, type Row } from './result';
import { untagged } from './roles';

/** A lean larger than this shows the order of whole names, whatever their heading says. */
const CLEAR_LEAN = 0.4;
/** More than the endings of surnames can give, so that first names or patronymics must have shown it. */
const SURE_LEAN = 0.6;

export function partsOf({ cells }: Row, used: readonly number[]): string[] {
  return used.map((at) => unmarked(cells[at] ?? '')).filter(isValue);
}

interface Naming {
  /** The row's name as "First Last", where the columns, a comma or the heading show its order. */
  readonly nameOf: (row: Row) => string;
  /** What was done to the names of these rows. */
  notesOn(rows: readonly Row[]): Note[];
}

/** The rows of a table that have a name. */
export interface NamedTable extends Naming {
  readonly header?: Row;
  readonly rows: readonly Row[];
  readonly used: number[];
}

export function namingOf(header: Row | undefined, rows: readonly Row[], used: readonly number[]): Naming {
  const written = (row: Row): string => untagged(partsOf(row, used).join(' ')).name;
  if (used.length !== 1) return { nameOf: written, notesOn: () => [] };
  const heading = header?.cells[used[0]!] ?? '';
  const isBare = (name: string): boolean => name.includes(' ') && !name.includes(',');
  const lean = leanOfWhole(rows.map(written).filter(isBare));
  const saysLastFirst = roleOf(heading) === 'last-first';
  // What a teacher has typed stays as it is, but a school system puts the surname first whatever its heading says.
  const turns = saysLastFirst
    ? lean < CLEAR_LEAN
    : header !== undefined && rows.length > 1 && lean < -SURE_LEAN;
  const surnames = /apellidos/i.test(heading) ? 2 : 1;
  const ordered = (name: string): string => (turns ? turned(name, surnames) : turnedAtComma(name));

  const notesOn = (seated: readonly Row[]): Note[] => {
    const names = seated.map(written);
    const notes: Note[] = [];
    const from = names.find((name) => ordered(name) !== name);
    if (from) notes.push({ code: 'names-turned', values: { from, to: ordered(from) } });
    const unsure = turns ? names.filter(hasUnsureMiddle).map(ordered) : [];
    if (unsure.length > 0)
      notes.push({ code: 'surname-guessed', values: { total: unsure.length, names: listed(unsure) } });
    const name = names.find(isBare);
    if (name && !turns && (saysLastFirst || lean < -CLEAR_LEAN))
      notes.push({ code: 'order-kept', values: { name } });
    return notes;
  };
  return { nameOf: (row) => ordered(written(row)), notesOn };
}
