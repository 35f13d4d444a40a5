import { countryCodeOf, countryNameOf } from './country-codes';
import { isRealMap, letterIn, type SheetMap } from './map';

/** A map shows countries if more than this share of its names are countries'. Among states, Georgia is a state. */
const SHARE_OF_COUNTRIES = 0.6;
/** Characters of a name that a sentence has room for. */
const LONGEST_IN_A_SENTENCE = 36;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u202a-\u202e]/;

type Names = readonly (string | undefined)[];

function translated(map: SheetMap, language: string): Names {
  const names = map.countries.map(({ name }) => name?.trim() || undefined);
  if (!isRealMap(map)) return names;
  const given = names.map((name, country) => (map.countries[country]!.isOwnName ? undefined : name));
  const codes = given.map((name) => name && countryCodeOf(name));
  const known = codes.filter(Boolean).length;
  if (known < 2 || known <= SHARE_OF_COUNTRIES * given.filter(Boolean).length) return names;
  return names.map((name, country) => {
    const code = codes[country];
    const isAlone = code && codes.indexOf(code) === codes.lastIndexOf(code);
    if (!isAlone || countryCodeOf(name!, language) === code) return name;
    return countryNameOf(code, language) ?? name;
  });
}

const remembered = new WeakMap<SheetMap, Map<string, Names>>();

/** By country. Only real countries are translated, and they are known by their names, so old saves need nothing added. */
export function placeNames(map: SheetMap, language: string): Names {
  const known = remembered.get(map) ?? new Map<string, Names>();
  if (!known.has(language)) remembered.set(map, known.set(language, translated(map, language)));
  return known.get(language)!;
}

/** Cuts between letters, never inside one or before its accent. */
export function shortened(name: string, most: number): string {
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  if (letters.length <= most) return name;
  return `${letters
    .slice(0, most - 1)
    .join('')
    .trimEnd()}…`;
}

/** A country in a sentence: "Poland (K)", or "K" if it has no name. */
export function countryTitle(
  map: SheetMap,
  country: number,
  language: string,
  longest = LONGEST_IN_A_SENTENCE,
): string {
  const name = placeNames(map, language)[country];
  if (!name) return letterIn(map, country);
  const shown = shortened(name, longest);
  // Isolated, a name in Arabic or Hebrew does not turn round the numbers beside it.
  return `${RIGHT_TO_LEFT.test(shown) ? `\u2068${shown}\u2069` : shown} (${letterIn(map, country)})`;
}
