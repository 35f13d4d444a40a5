import type { HouseRules } from '../game/battles/house-rules';

/** The most countries for each round number of armies. The ready lessons are three of these rows. */
// prettier-ignore
const SUITED = [[5, 10], [8, 20], [12, 30], [16, 50], [40, 100], [80, 200]] as const;
const ON_THE_LARGEST = 500;

/** The armies for each of two sides on a map of this size. */
export function armiesFor(countries: number): number {
  return SUITED.find(([most]) => countries <= most)?.[1] ?? ON_THE_LARGEST;
}

/** A side takes about half of the countries, and with under two armies for each it has next to nothing to decide. */
export function areTooFew(armies: HouseRules['armies'], countries: number): boolean {
  return Math.min(...[armies].flat()) < countries;
}
