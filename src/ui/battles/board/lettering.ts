import { clamp } from '../../../base/arithmetic';
import type { Country, Point } from '../../../geometry/map';

/** Font sizes in pixels. Writing fills its country, but never shrinks past reading or swells past taste. */
const NUMBER = { least: 17, most: 44 };
const LETTER = { least: 15, most: 27 };
const LONE_LETTER = { least: 15, most: 36 };
/** Below this radius, in pixels, an occupied country has room for its number only. */
const ROOM_FOR_BOTH = 14;
/** Below this radius a place's name is left to the prompt. */
const ROOM_FOR_NAME = 26;
const NAME_SIZE = 16;

export interface Writing {
  readonly size: number;
  /** Of the middle of the line, from the country's centre. */
  readonly y: number;
}

export interface Lettering {
  readonly letter: Writing | null;
  readonly number: Writing;
  readonly name: Writing | null;
}

const within = (size: number, { least, most }: typeof NUMBER): number => Math.round(clamp(size, least, most));

/** Lays out a country's writing, in pixels. `pixel` is the length of one in sheet units. */
export function letteringOf(country: Country, armies: string, pixel: number): Lettering {
  const room = country.radius / pixel;
  const nameAt = (y: number): Writing | null =>
    country.name && room >= Math.max(ROOM_FOR_NAME, country.name.length * 2.4)
      ? { size: NAME_SIZE, y }
      : null;
  const size = within(room * Math.min(0.85, 3.6 / Math.max(1, armies.length)), NUMBER);
  if (!armies) {
    const letter = { size: within(room * 0.8, LONE_LETTER), y: 0 };
    return { letter, number: { size, y: 0 }, name: nameAt(letter.size * 0.7) };
  }
  if (room < ROOM_FOR_BOTH) return { letter: null, number: { size, y: 0 }, name: null };
  const letterSize = within(size * 0.62, LETTER);
  const number = { size, y: letterSize * 0.38 };
  return { letter: { size: letterSize, y: -size * 0.48 }, number, name: nameAt(number.y + size * 0.62) };
}

/** Whether somebody on another side of the table could take it for other writing: 6 for 9, 18 for 81, N for Z. */
export function needsUnderline(text: string): boolean {
  if (/[69]|^[MWNZ]$/.test(text)) return true;
  return /^[018]*[18]$/.test(text) && text !== [...text].reverse().join('');
}

/** A bowed line between two countries' writing, as its start, middle and end. */
export function arrowBetween(from: Country, to: Country, pixel: number): [Point, Point, Point] {
  const [x, y] = from.centre;
  const [dx, dy] = [to.centre[0] - x, to.centre[1] - y];
  const length = Math.hypot(dx, dy) || 1;
  const clear = ({ radius }: Country): number => Math.min(0.3, Math.min(radius * 0.7, 30 * pixel) / length);
  const at = (along: number, aside: number): Point => [
    x + dx * along - dy * aside,
    y + dy * along + dx * aside,
  ];
  const [start, end] = [clear(from), 1 - clear(to)];
  return [at(start, 0), at((start + end) / 2, (end - start) * 0.1), at(end, 0)];
}
