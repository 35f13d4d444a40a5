import i18next from 'i18next';
import { byLetter, type SheetMap } from '../../geometry/map';
import { countryTitle } from '../../geometry/place-names';
import { currentLanguage, listed } from '../shell/i18n';

/** The words of Battles, for code that is not a component. */
export const say = i18next.getFixedT(null, 'battles');

/** "Poland (K)", in the page's language. A name of more than `longest` characters is cut short. */
export function countryName(map: SheetMap, country: number, longest?: number): string {
  return countryTitle(map, country, currentLanguage(), longest);
}

const countriesInWords = (map: SheetMap, countries: readonly number[]): string =>
  listed(byLetter(map, countries).map((country) => countryName(map, country)));

/** Beyond this many, a list is no quicker to read than the map. */
const LONGEST_LIST = { countries: 10, characters: 52 };

export function bordersOf(map: SheetMap, country: number, neighbours: readonly number[]): string {
  const name = countryName(map, country);
  if (neighbours.length === 0) return say('news.alone', { country: name });
  const list = countriesInWords(map, neighbours);
  if (neighbours.length > LONGEST_LIST.countries || list.length > LONGEST_LIST.characters)
    return say('news.bordersMany', { country: name, count: neighbours.length });
  return say('news.borders', { country: name, neighbours: list });
}

/** All of them, however many, for somebody who cannot look at the map. */
export function neighboursInWords(map: SheetMap, neighbours: readonly number[]): string {
  return neighbours.length > 0 ? say('list.borders', { neighbours: countriesInWords(map, neighbours) }) : '';
}
