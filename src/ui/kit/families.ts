import { PENCILS, type Pencil } from './pencils';

/**
 * A range of shades for each side of a game with teams, from light to dark, as RGB. Eight players with a team among them
 * make at most seven sides.
 */
export const FAMILIES = [
  { name: 'red', light: [168, 0, 0], dark: [116, 0, 5] },
  { name: 'blue', light: [38, 101, 236], dark: [23, 47, 171] },
  { name: 'green', light: [0, 130, 94], dark: [7, 85, 60] },
  { name: 'purple', light: [120, 16, 136], dark: [71, 14, 97] },
  { name: 'black', light: [56, 58, 64], dark: [9, 14, 18] },
  { name: 'orange', light: [177, 91, 1], dark: [152, 105, 0] },
  { name: 'pink', light: [211, 25, 146], dark: [164, 29, 118] },
] as const;

export type Family = (typeof FAMILIES)[number];

/** How much of its range a team uses, from two sides up: more sides lie closer, and must not run into each other. */
const SPREADS = [1, 0.8, 0.7, 0.5, 0.4, 0.35];

function shadeOf({ light, dark }: Family, darkness: number): string {
  const parts = light.map((from, at) => Math.round(from + (dark[at]! - from) * darkness));
  return `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

export interface Membership {
  /** Which of the team this is, from 0. */
  readonly member: number;
  readonly members: number;
  readonly sides: number;
}

/** The board repaints only the countries whose pencil is a different object. */
const made = new Map<string, Pencil>();

/** One of the `PENCILS`, keeping its hatching, in a shade of a family. */
export function pencilIn(family: Family, pencil: number, { member, members, sides }: Membership): Pencil {
  const place = members > 1 ? member / (members - 1) - 0.5 : 0;
  const colour = shadeOf(family, 0.5 + place * SPREADS[Math.max(0, sides - 2)]!);
  const name = `${family.name}-${pencil}-${colour.slice(1)}`;
  if (!made.has(name)) made.set(name, { ...PENCILS[pencil]!, name, colour, family: shadeOf(family, 0.5) });
  return made.get(name)!;
}
