import { filledOf, folded, fullestOf, isAddress, isData, isValue, shareOf, wordsOf } from './cells';
import { isGivenName } from './name-order';
import type { Row } from './result';

/**
 * What a heading says of its column. A bare `name` is a surname beside "Vorname", a first name beside
 * "Surname", and otherwise the whole name. `pupil` may stand over names or over numbers.
 */
export type Role = 'first' | 'called' | 'last' | 'whole' | 'last-first' | 'name' | 'pupil' | 'other';

const setOf = (list: string): Set<string> => new Set(list.split(',').map((item) => wordsOf(item).join('')));

const FIRST = `first name, first names, first, fname, given name, given names, given, forename, forenames,
  christian name, Vorname, Vornamen, Vorn, imię, imiona, pierwsze imię, имя, prénom, nombre, nombres, jméno, křestní jméno,
  voornaam, förnamn, fornavn, etunimi, ім'я`;
const LAST = `last name, last, lname, surname, family name, family, Nachname, Familienname, Zuname, Langname, Nachn,
  nazwisko, фамилия, apellido, apellidos, příjmení, nom de famille, long name, cognome, sobrenome, achternaam, efternamn,
  etternavn, sukunimi, priezvisko, прізвище`;
const pairsOf = (left: string, right: string): string =>
  left
    .split(',')
    .flatMap((one) => right.split(',').map((other) => `${one} ${other}`))
    .join();

const HEADINGS: readonly (readonly [Role, Set<string>])[] = [
  ['first', setOf(`${FIRST}, имя отчество, first middle name`)],
  ['last', setOf(LAST)],
  ['called', setOf('preferred name, preferred first name, preferred forename, known as, nickname, Rufname')],
  ['name', setOf('name, names, Namen, nom, имена, naam, nome, namn, navn')],
  [
    'last-first',
    setOf(`${pairsOf(`${LAST}, name, nom`, `${FIRST}, nome`)}, surname name, sortable name, ФИО, ФИ, ПІБ, фамилия имя отчество,
      фамилия инициалы`),
  ],
  [
    'whole',
    setOf(`${pairsOf(FIRST, `${LAST}, name, nom`)}, name surname, full name, display name, complete name, original name,
      vollständiger Name, voller Name, Anzeigename, Vor Nachname, Vor Zuname, Vor Familienname, полное имя,
      имя отчество фамилия, nombre completo, nom complet`),
  ],
];

const PUPIL =
  /^(?:students?|pupils?|child|children|learners?|players?|participants?|schue?ler(?:in|innen|s)?|sus|kind(?:er|es)?|teilnehmer(?:in)?|uczen|ucznia|uczniowie|uczennicy|uczennica|dziecko|dziecka|учени(?:к|ка|ки|ца|цы|ков)|(?:учащ|обучающ)(?:иися|егося|иеся|ихся)|ребен(?:ок|ка)|eleve|alumno|zak|zaka|студент(?:а|ы)?|участник|uczestnik|etudiant|estudiante|leerling|alunno|studente|aluno|elev|учень)$/;
const PUPIL_PREFIX = /^(?:student|pupil|child|schue?ler)(?=\p{L}*name$)/u;
const FILLERS = setOf('of, the, and, legal, official, des, der, und, in, innen');
const JOINERS = setOf('i, и, a, y, et, s, n, u');
const ADULT =
  /parent|guardian|mother|father|teacher|tutor|contact|eltern|mutter|vater|erziehungs|sorge|lehr|rodzic|opiekun|matk|ojc|nauczyciel|wychowawc|родител|матери|отца|учител|руководител|представител/;
const OTHER =
  setOf(`id, no, nr, lp, number, class, form, year, grade, group, email, mail, gender, sex, dob, age,
  birthday, date of birth, birth date, notes, middle name, username, Klasse, Nummer, Geschlecht, Geburtsdatum,
  klasa, numer, płeć, pesel, data urodzenia, drugie imię, класс, пол, отчество, дата рождения, номер, п п, № п п`);

function roleOfWords(words: readonly string[]): Role | null {
  const own = words.filter((word) => !PUPIL.test(word) && !FILLERS.has(word));
  if (own.length === 0) return words.some((word) => PUPIL.test(word)) ? 'pupil' : null;
  const spellings = [own, own.filter((word) => !JOINERS.has(word))].map((parts) =>
    parts.join('').replace(PUPIL_PREFIX, ''),
  );
  const [role] = HEADINGS.find(([, known]) => spellings.some((spelling) => known.has(spelling))) ?? [];
  return role ?? (OTHER.has(spellings[0]!) ? 'other' : null);
}

const LONGEST_HEADING = 80;

export function roleOf(cell: string): Role | null {
  if (!isValue(cell) || cell.length > LONGEST_HEADING) return null;
  if (cell === '#' || cell === '№') return 'other';
  const heading = cell.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  const role = roleOfWords(wordsOf(heading));
  if (role || isAboutAdults(heading)) return role;
  // "Name (Last, First)", "Vorname (Pflichtfeld)" and "Imię / First name".
  const parts = heading.split(/[()[\]/]/).map((part) => roleOfWords(wordsOf(part)));
  if (parts.includes('last-first')) return 'last-first';
  // "User Name (Original Name)" is no login.
  return (parts[0] ?? 'other') === 'other' && parts.includes('whole') ? 'whole' : (parts[0] ?? null);
}

export function isAboutAdults(heading: string): boolean {
  return ADULT.test(folded(heading));
}

export const isPupilWord = (word: string): boolean => PUPIL.test(word);

export function mentionsPupil(heading: string): boolean {
  return wordsOf(heading).some((word) => PUPIL.test(word) || PUPIL_PREFIX.test(word));
}

const WEIGHT: Record<Role, number> = {
  first: 3,
  last: 3,
  whole: 3,
  'last-first': 3,
  name: 3,
  called: 1,
  pupil: 1,
  other: 1,
};
/** A header is among the first so many rows that are not blank. */
const HEADER_DEPTH = 30;

/** How surely a row is a header, or 0. One stray word is not enough: "Kind" and "Last" are surnames too. */
export function headerWeight(row: Row): number {
  const filled = filledOf(row);
  const roles = filled.map(roleOf).filter((role) => role !== null);
  if (roles.length === 0) return 0;
  if (roles.length === 1 && filled.length > 1) {
    if (filled.some(isGivenName) || (filled.length === 2 && filled.some(isData))) return 0;
    if (roles[0] === 'other') return 0;
  }
  if (roles.every((role) => role === 'other') && filled.some(isData)) return 0;
  return [...new Set(roles)].reduce((weight, role) => weight + WEIGHT[role], 0);
}

const NO_VALUE = /^(?:#.+|n\/?a|nan|null|none|-?inf(?:inity)?|unknown|brak|нет|[-–—?]+)$/i;

/** Whether the row stands above numbers, dates or addresses without being one itself. */
function headsData(row: Row, below: readonly Row[]): boolean {
  if (below.length < 2 || filledOf(row).length < 2 || row.cells.some(isGivenName)) return false;
  const heads = (test: (cell: string) => boolean): number =>
    row.cells.filter(
      (cell, at) =>
        cell !== '' &&
        !isData(cell) &&
        !NO_VALUE.test(cell) &&
        shareOf(below, ({ cells }) => test(cells[at] ?? '')) > 0.5,
    ).length;
  if (!row.cells.some(isAddress) && heads(isAddress) > 0 && heads(isData) > 1) return true;
  if (row.cells.some((cell) => /[\p{Nd}@]/u.test(cell) || NO_VALUE.test(cell))) return false;
  return row.cells.some(
    (cell, column) => cell !== '' && below.every(({ cells }) => /[\d@]/.test(cells[column] ?? '')),
  );
}

/** A row with an address, or with a role or a class that others have, is a pupil's, though it says "Student" or "Kind". */
function isLikeOthers(row: Row, rows: readonly Row[]): boolean {
  const recurs = (cell: string, column: number): boolean =>
    rows.some(({ cells }) => cells[column] === cell && cells.join() !== row.cells.join());
  return row.cells.some((cell, column) => isAddress(cell) || (/\p{L}/u.test(cell) && recurs(cell, column)));
}

/** The position of the header among the rows, or −1. */
export function findHeader(rows: readonly Row[]): number {
  const top = rows.slice(0, HEADER_DEPTH);
  const widths = top.map((row) => filledOf(row).length);
  const weights = top.map((row, at) => {
    const weight = headerWeight(row);
    const followsPupils = top.slice(0, at).some((_, above) => widths[above]! >= widths[at]!);
    const isTitle = widths[at] === 1 && weight < WEIGHT.name;
    return isTitle || (weight < WEIGHT.name && (followsPupils || isLikeOthers(row, top))) ? 0 : weight;
  });
  const best = Math.max(0, ...weights);
  if (best > 0) return weights.indexOf(best);
  const firsts = [widths.findIndex((width) => width > 1), top.indexOf(fullestOf(top)[0]!)];
  return firsts.find((at) => at >= 0 && headsData(top[at]!, top.slice(at + 1, at + 4))) ?? -1;
}
