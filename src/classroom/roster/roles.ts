import { tally } from '../../base/lists';
import { columnOf, filledOf, shareOf, termsOf, widthOf } from './cells';
import { isPupilWord } from './headers';
import type { Row } from './result';

const STAFF =
  /^(?:\p{L}*teachers?|teaching|instructors?|tutors?|ta|aides?|assistants?|staff|faculty|admin\p{L}*|managers?|owners?|(?:co)?host|\p{L}*organi[sz]\p{L}+|observers?|designer|principal|\p{L}*lehrer(?:in|innen)?|lehrkraft\p{L}*|lehrperson(?:en)?|trainer(?:in)?|dozent(?:in)?|kursleit\p{L}+|besitzer(?:in)?|nauczyciel\p{L}*|wychowawc\p{L}+|prowadzacy|pracownik|wlasciciel|учител\p{L}+|преподавател\p{L}+|педагог\p{L}*|организатор|администратор|руководитель|владелец|вчитель|enseignante?s?|profess?(?:eur|or|ore)(?:a|s|es)?|docente?|ucitel(?:ka)?|leraar|insegnante|larare)$/u;
const FAMILY =
  /^(?:parents?|guardians?|mother|father|relative|carers?|eltern(?:teil)?|mutter|vater|\p{L}+berechtigte[rn]?|rodzic(?:e)?|opiekun\p{L}*|matka|ojciec|родител\p{L}+|мать|отец|опекун|представитель|padre|madre|ouder|genitore|rodic)$/u;
/** What a meeting or a course calls the pupils in it. */
const MEMBER =
  /^(?:attendees?|members?|classmates|mitglied(?:er)?|teilnehmende[rn]?|lernende[rn]?|studierende[rn]?|czlonek|uczestnicy|участники|студенты|слушатель|eleves|alumn[oa]s?|asistente|deelnemer|partecipante)$/;
/** What a pupil may be as well. */
const OFFICE =
  /^(?:presenter|guest|captain|rep|representative|monitor|prefect|leader|helper|referent(?:in)?|moderator(?:in)?|gast|\p{L}*sprecher(?:in)?|prezenter|prezentujaca|prowadzaca|gosc|przewodniczac[ay]|skarbnik|zastepca|выступающии|докладчик|гость|староста|presentateur|moderador)$/u;
const ROLE_HEADING =
  /^(?:(?:user|account|course|benutzer)?(?:roles?|rollen?|rola|rol|roll|rooli|ruolo)(?:name)?|роль|роли|usertype)$/;
/** These may head anything, so only a member of staff is known under them. */
const VAGUE_HEADING =
  /^(?:typ|type|status|position|function|funktion|funkcja|stanowisko|тип|статус|должность)$/;
/** Roles by their initials: student, Schüler, uczeń; teacher, Lehrkraft, nauczyciel, parent, Eltern, rodzic. */
const PUPIL_CODE = /^(?:s|u|st|stu|sus)$/i;
const ADULT_CODE = /^(?:t|ta|l|lk|n|p|e|r)$/i;
const YES = /^(?:true|yes|y|1|ja|wahr|tak|да)$/i;
const NO = /^(?:false|no|n|0|nein|falsch|nie|нет)$/i;
/** Where no role is a known word, the one that this share of the rows has is the pupils'. */
const MOST = 2 / 3;
/** What a meeting puts after a name. */
const TAG = /^(.+?) ?\(([^()]+)\)$/;
const VISITOR = /^(?:guest|gast|gosc|гость|extern(?:al)?|unverified|me|you|ich)$/;
const LONGEST_ROLE = 4;

function says(cell: string, word: RegExp): boolean {
  const terms = termsOf(cell);
  return terms.length <= LONGEST_ROLE && terms.some((term) => word.test(term));
}

const isPupilTerm = (term: string): boolean => isPupilWord(term) || MEMBER.test(term);
export const saysAdult = (cell: string): boolean => says(cell, STAFF) || says(cell, FAMILY);
const saysPupil = (cell: string): boolean => termsOf(cell).some(isPupilTerm) && !saysAdult(cell);

/** Whether nearly all the cells are roles. Some surnames are, too: Kind, Parent, Lehrer. */
export function isRoleColumn(cells: readonly string[]): boolean {
  const values = [...new Set(cells)];
  if (!values.some(saysPupil)) return false;
  const known = new Set(values.filter((cell) => saysPupil(cell) || saysAdult(cell) || says(cell, OFFICE)));
  return shareOf(cells, (cell) => known.has(cell)) > MOST;
}

/** The name without a tag such as "(Guest)", and the tag if it is an adult's. */
export function untagged(name: string): { name: string; role?: string } {
  const [, bare, tag] = TAG.exec(name) ?? [];
  if (!bare || !tag) return { name };
  if (says(tag, STAFF)) return { name: bare, role: tag };
  return { name: says(tag, VISITOR) ? bare : name };
}

/** Whom a line such as "Teachers" or "2. Students (24)" announces. */
export function announced(row: Row): 'adults' | 'pupils' | null {
  const [only, ...more] = filledOf(row);
  if (more.length > 0 || /\p{L} \d+$/u.test(only!)) return null;
  const terms = termsOf(only!).filter((term) => !/^(?:\d+|in|innen|and|und|i|и|details)$/.test(term));
  if (terms.length === 0 || / \p{Lu}$/u.test(only!)) return null;
  return terms.every(saysAdult) ? 'adults' : terms.every(isPupilTerm) ? 'pupils' : null;
}

/** Tells the roles in a column that are not a pupil's. Null if it is no column of roles. */
function roleTestOf(
  heading: string,
  cells: readonly string[],
  total: number,
): ((role: string) => boolean) | null {
  const terms = termsOf(heading);
  const isHeaded = ROLE_HEADING.test(terms.join(''));
  const isStaff = (role: string): boolean => says(role, STAFF);
  // A heading such as "is_teacher" is the role of those who have a yes below it.
  if (
    isStaff(heading) &&
    cells.every((cell) => YES.test(cell) || NO.test(cell)) &&
    terms.filter((term) => term !== 'is').length === 1
  )
    return (cell) => YES.test(cell);
  const isVague = terms.length === 1 && VAGUE_HEADING.test(terms[0]!);
  const isCoded =
    cells.every((cell) => PUPIL_CODE.test(cell) || ADULT_CODE.test(cell)) &&
    shareOf(cells, (cell) => PUPIL_CODE.test(cell)) >= 1 / 2;
  if (isCoded && (isHeaded || isVague)) return (role) => ADULT_CODE.test(role);
  if (!isHeaded) {
    // With no pupil among them, "Mother" and "Father" say whom to ring.
    if (cells.length >= total / 2 && isRoleColumn(cells)) return saysAdult;
    return isVague ? isStaff : null;
  }
  const counts = tally(cells);
  const roles = [...new Set(cells)];
  const known = roles.filter(saysPupil);
  const ofPupils =
    known.length > 0 ? known : roles.filter((role) => !saysAdult(role) && counts.get(role)! >= MOST * total);
  if (ofPupils.length === 0) return isStaff;
  const pupils = cells.filter((cell) => ofPupils.includes(cell)).length;
  const isRareAndUnknown = (role: string): boolean =>
    /\p{L}/u.test(role) && !ofPupils.includes(role) && !says(role, OFFICE) && counts.get(role)! <= pupils;
  return (role) => saysAdult(role) || isRareAndUnknown(role);
}

/** The rows whose role is not a pupil's, each with that role. */
export function otherRoles(
  header: Row | undefined,
  rows: readonly Row[],
  used: readonly number[],
): Map<Row, string> {
  const found = new Map<Row, string>();
  for (let column = widthOf(rows) - 1; column >= 0; column--) {
    const isOther =
      !used.includes(column) && roleTestOf(header?.cells[column] ?? '', columnOf(rows, column), rows.length);
    const others = isOther ? rows.filter((row) => isOther(row.cells[column] ?? '')) : [];
    if (others.length < rows.length)
      for (const row of others)
        found.set(row, (YES.test(row.cells[column]!) && header?.cells[column]) || row.cells[column]!);
  }
  return found;
}
