import { columnOf, isAddress, isData, looksLikeName, shareOf, unmarked, widthOf } from './cells';
import { isAboutAdults, mentionsPupil, roleOf, type Role } from './headers';
import { loginsOf } from './logins';
import { isGivenName, leanOf } from './name-order';
import type { Row } from './result';
import { isRoleColumn } from './roles';

export interface Choice {
  /** The columns of a name, in the order in which it is shown. */
  readonly used: number[];
  /** Whether another choice could be right, so that the teacher should be told. */
  readonly guessed: boolean;
}

const MOST = 0.6;
/** A lean smaller than this is no evidence of which column has the first names. */
const SLIGHT_LEAN = 0.1;
/** The lean that an address such as ann.sample@ is worth, or a column in alphabetical order. */
const HINT = 0.2;

/** Two columns of a name in order. Where the names do not show it, an address or the alphabet may. */
function firstNameFirst(rows: readonly Row[], one: number, other: number, lastFirst: boolean): number[] {
  const [left, right] = [Math.min(one, other), Math.max(one, other)];
  const lean = leanOf(columnOf(rows, left), columnOf(rows, right));
  const addresses = loginsOf(rows).find(
    ({ column, from }) =>
      from.includes(left) && from.includes(right) && columnOf(rows, column).some(isAddress),
  );
  const isSorted = (at: number): boolean =>
    rows.length > 2 &&
    columnOf(rows, at).every((cell, row, all) => row === 0 || all[row - 1]!.localeCompare(cell, 'en') <= 0);
  const hint = addresses
    ? addresses.from[0] === left
      ? 1
      : -1
    : Number(isSorted(right)) - Number(isSorted(left));
  const evidence = lean + (lastFirst ? 0 : HINT * hint);
  return (Math.abs(evidence) < SLIGHT_LEAN ? lastFirst : evidence < 0) ? [right, left] : [left, right];
}

/** The columns that the header names, if it names any. */
export function namedColumns(header: Row, rows: readonly Row[]): Choice | null {
  const logins = loginsOf(rows);
  const roles = header.cells.map((cell, at) =>
    logins.some(({ column }) => column === at) ? 'other' : roleOf(cell),
  );
  const holdsText = (column: number): boolean =>
    shareOf(columnOf(rows, column), (cell) => !isData(cell)) > 0.5;
  const all = (role: Role): number[] => [...roles.keys()].filter((at) => roles[at] === role && holdsText(at));
  const find = (role: Role): number | undefined =>
    all(role).find((at) => mentionsPupil(header.cells[at]!)) ?? all(role)[0];
  // Half of the name may be under a heading that is not known here, or pushed aside by a stray comma.
  const mayBeHalf = (column: number, ...others: number[]): boolean =>
    shareOf(columnOf(rows, column), (cell) => !cell.includes(' ')) >= MOST &&
    (widthOf(rows) > header.cells.length ||
      [column - 1, column + 1, ...others].some(
        (at) =>
          roles[at] === null &&
          !isRoleColumn(columnOf(rows, at)) &&
          shareOf(columnOf(rows, at), looksLikeName) >= MOST,
      ));
  const choice = (...used: number[]): Choice => ({
    used,
    guessed: used.some((at) => all(roles[at]!).length > 1) || (used.length === 1 && mayBeHalf(used[0]!)),
  });
  const includes = (whole: number, part: number): boolean =>
    shareOf(rows, ({ cells }) => {
      const [long = '', short = ''] = [cells[whole], cells[part]];
      return long !== short && ` ${long.replaceAll(',', ' ')} `.includes(` ${short} `);
    }) > MOST;

  const withOtherHalf = (half: number): Choice | undefined => {
    const other = logins
      .flatMap(({ from }) => from)
      .find((at) => at !== half && !roles[at] && !isAboutAdults(header.cells[at] ?? ''));
    if (other === undefined || !mayBeHalf(half, other)) return undefined;
    const known = { first: [half, other], called: [half, other], last: [other, half] }[roles[half] as string];
    return { used: known ?? firstNameFirst(rows, half, other, false), guessed: true };
  };

  const [last, name] = [find('last'), find('name')];
  const first = find('first');
  if (first !== undefined && last !== undefined) return choice(first, last);
  const whole = find('whole') ?? find('last-first');
  if (whole !== undefined) return choice(whole);
  if (name !== undefined) {
    const part = first ?? last ?? all('called').find((at) => /rufname/i.test(header.cells[at]!));
    if (part === undefined || includes(name, part)) return withOtherHalf(name) ?? choice(name);
    return part === last ? choice(name, part) : choice(part, name);
  }
  const given = first ?? find('called');
  if (given !== undefined && last !== undefined) return choice(given, last);
  const pupil = all('pupil').find(
    (at) => shareOf(columnOf(rows, at), (cell) => /^\S*\d\S*$/.test(cell)) < MOST,
  );
  if (pupil !== undefined) return choice(pupil);
  const half = given ?? last;
  if (half === undefined) return null;
  const lacksOtherHalf = roles.includes('first') && roles.includes('last');
  return withOtherHalf(half) ?? (lacksOtherHalf ? { used: [half], guessed: true } : choice(half));
}

/** The columns that look like names. `lastFirst` is the order to assume where the names do not show it. */
export function guessedColumns(header: Row | undefined, rows: readonly Row[], lastFirst: boolean): Choice {
  const cells = Array.from({ length: widthOf(rows) }, (_, column) => columnOf(rows, column));
  const mostly = (at: number, test: (cell: string) => boolean): boolean => shareOf(cells[at]!, test) >= MOST;
  const logins = loginsOf(rows);
  const open = [...cells.keys()].filter((at) => {
    if (logins.some(({ column }) => column === at)) return false;
    if (cells.length > 1 && isRoleColumn(cells[at]!) && !mostly(at, (cell) => cell.includes(' ')))
      return false;
    const heading = header?.cells[at] ?? '';
    if (roleOf(heading) === 'other' || isAboutAdults(heading)) return false;
    return cells[at]!.length >= rows.length / 2 && mostly(at, (cell) => !isData(cell));
  });
  const names = open.filter((at) => mostly(at, looksLikeName));
  // A class or a house repeats down its column.
  const isVaried = (at: number): boolean => new Set(cells[at]).size > cells[at]!.length / 2;
  const main = names.find(isVaried) ?? open.find(isVaried) ?? names[0] ?? open[0];
  if (main === undefined) return { used: [], guessed: true };

  const isWhole = (at: number): boolean =>
    mostly(at, (cell) => unmarked(cell).includes(' ') && !isGivenName(unmarked(cell)));
  const partners = logins.find(({ from }) => from.includes(main))?.from.filter((at) => at !== main) ?? [];
  const partner = [...partners, main + 1, main - 1].find(
    (at) =>
      names.includes(at) &&
      (!isWhole(main) || (!isWhole(at) && (lastFirst || shareOf(cells[at]!, isGivenName) > SLIGHT_LEAN))),
  );
  if (partner === undefined) return { used: [main], guessed: open.length > 1 && names.join() !== `${main}` };
  return { used: firstNameFirst(rows, main, partner, lastFirst), guessed: true };
}
