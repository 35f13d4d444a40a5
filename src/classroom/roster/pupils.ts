import { columnOf, filledOf, isData, isValue, unmarked, widthOf } from './cells';
import { guessedColumns, namedColumns, type Choice } from './columns';
import { findHeader, headerWeight, roleOf } from './headers';
import { leanOfWhole, turned, turnedAtComma } from './name-order';
import { pupilRows } from './remarks';
import { listed, MAX_NAME_LENGTH, MAX_PUPILS, Refusal, type Note, type Roster, type Row } from './result';

/** The cells of a text or of a workbook's sheet, before anything is known of what they mean. */
export interface CellGrid {
  readonly rows: readonly Row[];
  /** Its lines read "Sample, Ann": a comma and a space, as people write a surname first. */
  readonly lastFirst?: boolean;
}

export interface FoundPupils extends Omit<Roster, 'ok' | 'encoding'> {
  /** Whether a header said where the names are. */
  readonly named: boolean;
}

/** A lean larger than this shows the order of whole names, whatever their heading says. */
const CLEAR_LEAN = 0.4;
/** A letter that an earlier program lost, or read in the wrong encoding. */
const DAMAGE = /\uFFFD|\?[\p{L}?]|[ÃÅÐ][\u00a1-\u00bf‚„›™]/u;

function chosenColumns(columns: readonly number[], total: number): Choice {
  const missing = columns.find((column) => !Number.isInteger(column) || column < 0 || column >= total);
  if (missing !== undefined) throw new Refusal('no-such-column', { column: missing + 1, total });
  return { used: [...new Set(columns)], guessed: false };
}

/** Puts names that fill one cell into the order "First Last", where a comma or the heading shows theirs. */
function inOrder(names: readonly string[], heading: string, notes: Note[]): string[] {
  const bare = names.filter((name) => name.includes(' ') && !name.includes(','));
  const lean = leanOfWhole(bare);
  const role = roleOf(heading);
  const turns = role === 'last-first' && lean < CLEAR_LEAN;
  const pupils = names.map(turns ? turned : turnedAtComma);
  const changed = pupils.findIndex((pupil, at) => pupil !== names[at]);
  if (changed >= 0)
    notes.push({ code: 'names-turned', values: { from: names[changed]!, to: pupils[changed]! } });
  if (!turns && (role === 'last-first' || lean < -CLEAR_LEAN))
    notes.push({ code: 'order-kept', values: { name: bare[0]! } });
  return pupils;
}

export function findPupils(
  { rows, lastFirst = false }: CellGrid,
  columns: readonly number[] = [],
): FoundPupils {
  const headerAt = findHeader(rows);
  let header = rows[headerAt];
  const body = pupilRows(rows.slice(headerAt + 1), header !== undefined);
  // A lone "Name" above "Sample, Ann" heads both halves.
  if (header?.cells.length === 1 && widthOf(body) > 1) {
    lastFirst ||= roleOf(header.cells[0]!) === 'last-first';
    header = undefined;
  }
  const named = header ? namedColumns(header, body) : null;
  const { used, guessed } =
    columns.length > 0
      ? chosenColumns(columns, widthOf(rows))
      : (named ?? guessedColumns(header, body, lastFirst));

  const partsOf = ({ cells }: Row): string[] => used.map((at) => unmarked(cells[at] ?? '')).filter(isValue);
  const seated = body.filter((row) =>
    columns.length > 0 ? partsOf(row).length > 0 : !partsOf(row).every(isData),
  );
  if (seated.length === 0) throw new Refusal('no-names');
  if (seated.length > MAX_PUPILS) throw new Refusal('too-many', { limit: MAX_PUPILS });
  const names = seated.map((row) => partsOf(row).join(' '));
  const long = seated[names.findIndex((name) => name.length > MAX_NAME_LENGTH)];
  if (long) throw new Refusal('long-name', { line: long.line, limit: MAX_NAME_LENGTH });

  const notes: Note[] = [];
  const pupils = used.length === 1 ? inOrder(names, header?.cells[used[0]!] ?? '', notes) : names;
  if (guessed)
    notes.push({
      code: 'columns-guessed',
      values: { columns: used.map((at) => at + 1).join(', '), name: pupils[0]! },
    });
  // A header with no known heading could be a pupil after all, so it is reported with the rest.
  const accounted = new Set([
    ...rows.filter((row, at) => at === headerAt && headerWeight(row) > 0),
    ...seated,
  ]);
  const skipped = rows.filter((row) => !accounted.has(row)).map((row) => filledOf(row).join(' '));
  if (skipped.length > 0)
    notes.push({ code: 'lines-skipped', values: { total: skipped.length, lines: listed(skipped) } });
  for (const [code, found] of [
    ['part-missing', pupils.filter((_, at) => partsOf(seated[at]!).length < used.length)],
    ['damaged-letters', pupils.filter((pupil) => DAMAGE.test(pupil))],
  ] as const) {
    if (found.length > 0) notes.push({ code, values: { total: found.length, names: listed(found) } });
  }

  const shown = Array.from({ length: widthOf(rows) }, (_, index) => ({
    index,
    header: header?.cells[index] || null,
    sample: columnOf(seated, index)[0] ?? '',
  })).filter(({ index, sample }) => sample !== '' || used.includes(index));
  return { pupils, columns: shown, used, notes, named: named !== null };
}
