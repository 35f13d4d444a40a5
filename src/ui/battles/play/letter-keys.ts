import { letterIn, type SheetMap } from '../../../geometry/map';

/** Milliseconds within which a second letter continues the first, as in AB. */
const TYPING_GAP = 1000;

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'timeStamp'>;

/** Countries have Latin letters, so a layout without them goes by the Latin letter that is printed on the same key. */
function latinOf({ key, code }: Press): string | undefined {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return /^\p{L}$/u.test(key) ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
}

/** The country that a key names, alone or after the one pressed before it. */
export function countryTyped(press: Press, before: Press | null, map: SheetMap): number | null {
  const letter = latinOf(press);
  if (!letter) return null;
  const first = before && press.timeStamp - before.timeStamp < TYPING_GAP ? (latinOf(before) ?? '') : '';
  const letters = map.countries.map((_, country) => letterIn(map, country));
  return [first + letter, letter].map((name) => letters.indexOf(name)).find((at) => at >= 0) ?? null;
}
