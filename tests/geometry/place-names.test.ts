import { describe, expect, test } from 'vitest';
import { makeMapJson } from '../../src/cli/map-json';
import { analyse, valuesIn } from '../../src/classroom/puzzles';
import { puzzleOf } from '../../src/classroom/puzzles/puzzle';
import { changedMap } from '../../src/geometry/changes';
import { ATLAS_NAMES, namedMap } from '../../src/geometry/gallery';
import { randomMap } from '../../src/geometry/generate/random-map';
import { byLetter } from '../../src/geometry/map';
import { countryTitle, placeNames } from '../../src/geometry/place-names';

const mapOf = (...names) => {
  const map = randomMap(names.length, 1);
  return { ...map, countries: map.countries.map((country, at) => ({ ...country, name: names[at] })) };
};
const renamed = (map, country, name) => changedMap(map, { type: 'name', country, name });

describe('real countries', () => {
  test('are named in the language asked for, before their letters', () => {
    const map = mapOf('Germany', 'Poland', 'Georgia');
    expect(['en', 'de', 'pl', 'ru'].map((language) => countryTitle(map, 1, language))).toEqual([
      'Poland (B)',
      'Polen (B)',
      'Polska (B)',
      'Польша (B)',
    ]);
    expect(placeNames(map, 'pl')[2]).toBe('Gruzja');
  });

  test('are known by the spellings of common files, and in other languages', () => {
    const map = mapOf('UNITED STATES OF AMERICA', 'Bosnia and Herz.', "Cote d'Ivoire", 'Burma', 'Österreich');
    expect(placeNames(map, 'pl')).toEqual([
      'Stany Zjednoczone',
      'Bośnia i Hercegowina',
      expect.stringMatching(/^(C.te|Wybrzeże)/),
      'Mjanma',
      'Austria',
    ]);
  });

  test('keep a name that is unknown, or that two of them would share', () => {
    const map = mapOf('Peru', 'Atlantis', 'Russia', 'Russian Federation', 'Spain');
    expect(placeNames(map, 'de')).toEqual(['Peru', 'Atlantis', 'Russia', 'Russian Federation', 'Spanien']);
  });

  test.each(ATLAS_NAMES)('of %s are all translated, or its regions not at all', async (name) => {
    const map = await namedMap(name);
    const stored = map.countries.map((country) => country.name);
    expect(placeNames(map, 'en')).toEqual(stored);
    const russian = placeNames(map, 'ru');
    if (['south-america', 'africa', 'europe', 'asia'].includes(name))
      expect(russian.filter((each) => /[a-z]/i.test(each))).toEqual([]);
    else expect(russian).toEqual(stored);
  });
});

describe('never translated:', () => {
  test.each([
    ['Georgia', 'Florida'],
    ['Jordan', 'Lebanon', 'Longfellow', 'Phillips'],
    ['Georgia', undefined],
  ])('%s beside %s', (...names) => expect(placeNames(mapOf(...names), 'ru')).toEqual(names));

  test('names given to drawn countries', () => {
    const map = renamed(renamed(randomMap(2, 1), 0, 'Poland'), 1, 'Spain');
    expect(placeNames(map, 'de')).toEqual(['Poland', 'Spain']);
  });

  test('a name typed on a real map, even after a merger', () => {
    const map = renamed(mapOf('Germany', 'Poland', 'France', 'Italy'), 0, 'Spain');
    expect(placeNames(map, 'de')).toEqual(['Spain', 'Polen', 'Frankreich', 'Italien']);
    const country = { ...map.countries[1], name: 'Spain' };
    const merged = changedMap(map, { type: 'merge', kept: 0, gone: 1, country, neighbours: [] });
    expect(placeNames(merged, 'de')).toEqual(['Spain', 'Frankreich', 'Italien']);
  });
});

test('a sentence cuts a long name between letters, and isolates one that runs from the right', () => {
  const map = mapOf('🐉e\u0301'.repeat(40), 'مصر القديمة');
  expect(countryTitle(map, 0, 'en', 5)).toBe('🐉e\u0301🐉e\u0301… (A)');
  expect(countryTitle(map, 1, 'en')).toBe('\u2068مصر القديمة\u2069 (B)');
});

describe('on a map with gaps in its letters', () => {
  const map = { ...mapOf('Spain', undefined, 'Poland'), borders: [[0, 1]], letters: [4, 1, 27] };

  test('titles, lists and printed maps use them', () => {
    const titles = byLetter(map, [0, 1, 2]).map((country) => countryTitle(map, country, 'en'));
    expect(titles).toEqual(['B', 'Spain (E)', 'Poland (AB)']);
    const { countries, borders } = makeMapJson(map);
    expect([countries.map(({ label }) => label), borders]).toEqual([['E', 'B', 'AB'], [['E', 'B']]]);
  });

  test('a puzzle is explained with them', () => {
    const holdings = [[1, 2], [0, 5], null];
    const { sentences } = analyse(puzzleOf(map, { holdings, reserves: [0, 0], mover: 0 }));
    const answer = sentences.find(({ part }) => part === 'answer');
    expect(valuesIn(answer, map, 'de')).toEqual({ country: 'Spanien (E)' });
  });
});
