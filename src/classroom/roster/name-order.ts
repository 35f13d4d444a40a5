import { folded, shareOf, unmarked } from './cells';
import { GIVEN_NAMES } from './given-names';

const SURNAME_ENDING =
  /..(?:[scz]k[iay]|wicz|czyk|[aei]k|ova|ov|mann|son|sen|ez|[^aeiouh]er|berg|[ое]ва?|ина?|[сц]к(?:ии|ая)|ко|[ую]к)$/;
/** Endings that a second first name does not have. */
const SURE_SURNAME = /...(?:[scz]k[iay]|wicz|czyk|[wcz]ak|ova|mann|ez|[ое]ва?|[сц]к(?:ии|ая)|нко)$/;
const PATRONYMIC = /(?:[ое]вич|ьич|[ое]вна|ична)$/i;
export const SUFFIX = /^(?:[js]n?r|jun|sen|i{2,3}|iv)\.?$/i;
const PARTICLE = /^(?:von|van|de[lrn]?|d[aiu]|dos|l[ae]|zu|ter|al|el)$/i;

export function isGivenName(cell: string): boolean {
  return cell
    .split(/[ -]/)
    .every((word) => GIVEN_NAMES.has(folded(word)) || (word !== cell && isPatronymic(word)));
}

export function isPatronymic(word: string): boolean {
  return PATRONYMIC.test(word);
}

function givenness(cell: string): number {
  const name = unmarked(cell);
  return isGivenName(name) ? 1 : SURNAME_ENDING.test(folded(name)) ? -0.5 : 0;
}

/** Above 0 where the left words are more like first names than the right ones, and below 0 the other way. */
export function leanOf(left: readonly string[], right: readonly string[]): number {
  const mean = (cells: readonly string[]): number =>
    cells.reduce((total, cell) => total + givenness(cell), 0) / (cells.length || 1);
  return mean(left) - mean(right);
}

/** As `leanOf`, for whole names that have no comma to show their order. */
export function leanOfWhole(names: readonly string[]): number {
  const split = names.map((name) => name.split(' ')).filter((words) => words.length > 1);
  const ending = shareOf(split, (words) => words.length === 3 && isPatronymic(words[2]!));
  const outer = (at: number): string[] => split.map((words) => words.at(at)!);
  return leanOf(outer(0), outer(-1)) - ending;
}

const isPlain = (name: string): boolean => /^[\p{L}'’][\p{L}\p{M} .,'’‐()-]*$/u.test(name);

/** "Last, First" as "First Last". Anything else, "Sam Sample, Jr." included, stays as it is. */
export function turnedAtComma(name: string): string {
  if (!isPlain(name)) return name;
  const parts = name.split(',').map((part) => part.trim());
  const [last, first, ...more] = parts.filter((part) => part !== '' && !SUFFIX.test(part));
  if (!first || more.length > 0) return name;
  return [first, last, ...parts.filter((part) => SUFFIX.test(part))].join(' ');
}

const isCapitals = (word: string): boolean => /^[\p{Lu}'’-]{2,}$/u.test(word);

/** How many of the first words are the surname. `surnames` is how many people usually have. */
function surnameLength(words: readonly string[], surnames: number): number {
  const capitals = words.findIndex((word) => !isCapitals(word));
  if (capitals > 0) return capitals;
  let length = 0;
  for (let taken = 0; length < words.length - 1; taken++) {
    const next = words[length]!;
    const isSurname =
      PARTICLE.test(next) || (!isGivenName(next) && (taken < surnames || SURE_SURNAME.test(folded(next))));
    if (taken > 0 && !isSurname) break;
    while (PARTICLE.test(words[length]!) && length < words.length - 2) length++;
    length++;
  }
  return length;
}

function withoutPatronymic(name: string): string[] {
  const words = name.split(' ');
  return words.length > 2 && isPatronymic(words.at(-1)!) ? words.slice(0, -1) : words;
}

/** Whether a name such as "Sample Zed Ann" leaves it open where the surname ends. */
export function hasUnsureMiddle(name: string): boolean {
  if (name.includes(',')) return false;
  const words = withoutPatronymic(name).filter((word) => !PARTICLE.test(word));
  return words.slice(1, -1).some((word) => !isGivenName(word) && !isCapitals(word));
}

/** "Last First" as "First Last", without a patronymic. */
export function turned(name: string, surnames: number): string {
  if (name.includes(',') || !isPlain(name)) return turnedAtComma(name);
  const words = withoutPatronymic(name);
  const cut = surnameLength(words, surnames);
  return [...words.slice(cut), ...words.slice(0, cut)].join(' ');
}
