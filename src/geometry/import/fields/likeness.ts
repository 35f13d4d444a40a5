/** Text at least this much like a name is taken for words. */
export const NAME_LIKE = 0.6;

/** How much a text reads like the name of a place, from 0 to 1. The first pattern that fits decides. */
const LIKENESS: readonly (readonly [RegExp, number])[] = [
  [/:\/\/|^www\.|^#[\da-f]{3,8}$|^rgba?\(|^(true|false|yes|no)$|^\d{4}[-/]\d\d[-/]\d\d|^[<{[]/i, 0],
  [/^\P{L}*$/u, 0.1], // 01
  [/^.{70}/, 0.3], // a sentence
  [/^\S*[\d_]\S*$/, 0.3], // DE1, ward_3
  [/^[A-Z]{1,3}([-. ][A-Z\d]{1,3})*\.?$|^[a-z]{1,3}(-[a-z]{1,3})?$/, 0.4], // DEU, US-CA, fr
  [/\d/, 0.7], // Ward 3
  [/^\P{Lu}*\p{Ll}\P{Lu}*$/u, 0.8], // śląskie
  [/^\P{Ll}*\p{Lu}\P{Ll}*$/u, 0.9], // BAYERN
];

export function likenessOf(text: string): number {
  return LIKENESS.find(([pattern]) => pattern.test(text))?.[1] ?? 1;
}
