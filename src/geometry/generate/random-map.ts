import { seededRandom } from '../../base/random';
import { MAX_COUNTRIES, type SheetMap } from '../map';
import { continent } from './continent';
import { inkedMap } from './inked-map';
import { partition } from './partition';

/** Cells of land. More give a finer coast; fewer make the shortest possible border longer. */
const CELLS = { least: 70, forEachCountry: 4 } as const;
/** The radius that every country should have for its letter, in sheet units, times the root of the count. */
const LETTER_ROOM = 165;
/** A map with a cramped country is drawn again. After this many drafts, the last one stands. */
const MAX_DRAFTS = 12;

/** A connected, hand-drawn map that depends on nothing but the count and the seed, in every engine. */
export function randomMap(countries: number, seed: number): SheetMap {
  if (!Number.isInteger(countries) || countries < 1 || countries > MAX_COUNTRIES) {
    throw new RangeError(`A map has 1 to ${MAX_COUNTRIES} countries, not ${countries}.`);
  }
  // The count is mixed in, or one seed would give much the same coast at every size.
  const random = seededRandom(Math.floor(seededRandom(seed)() * 0x7fffffff) + countries);
  const room = LETTER_ROOM / Math.sqrt(countries);
  for (let draft = 1; ; draft++) {
    const ground = continent(random, CELLS.least + CELLS.forEachCountry * countries);
    const map = inkedMap(random, ground.comb, partition(random, ground, countries));
    if (draft === MAX_DRAFTS || map.countries.every(({ radius }) => radius >= room)) return map;
  }
}
