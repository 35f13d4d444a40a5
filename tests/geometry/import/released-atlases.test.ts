import { expect, it } from 'vitest';
import { namedMap } from '../../../src/geometry/gallery';
import type { Pair } from '../../../src/geometry/map';
import released from './fixtures/released-atlases.json';

const listed = (pairs: readonly Pair[]) => pairs.map((pair) => pair.join('-')).join(' ');

// Lessons and results name an atlas and replay moves on it, by the countries' indexes.
it.each(Object.entries(released))('%s keeps its countries, borders and lanes', async (name, expected) => {
  const { countries, borders, seaLanes } = (await namedMap(name))!;
  expect({
    names: countries.map((country) => country.name).join(', '),
    borders: listed(borders),
    seaLanes: listed(seaLanes),
  }).toEqual(expected);
});
