import { describe, expect, it } from 'vitest';
import { accepted } from '../../src/base/outcome';
import { seededRandom } from '../../src/base/random';
import { readDrawing } from '../../src/geometry/drawing';
import { randomMap } from '../../src/geometry/generate/random-map';
import { countryFrom } from '../../src/geometry/label';
import { EMPTY_MAP, type Ring, type SheetMap } from '../../src/geometry/map';
import { untangled } from '../../src/geometry/untangle';
import { changingMap, divisionFaults, mergerFaults, roughened } from './support/changing';
import { through } from './support/pencil';
import { drawnOn, mapOf, rectangle } from './support/sheet';
import { tanglesIn } from './support/simple';
import { ENDINGS, lineAcross, miscut, type Ending } from './support/sloppy';
import { tracedMap } from './support/traced';

/** bench/strokes-dividing.ts and bench/strokes-soak.ts run the same checks on many more. */
describe('a map that is cut up, merged and rubbed out', () => {
  it.each<[string, number, SheetMap?]>([
    ['drawn', 1],
    ['drawn', 2],
    ['drawn', 3],
    ['generated', 4, randomMap(8, 4)],
    ['rough', 5, roughened(randomMap(6, 5), 4)],
  ])('stays sound, and the rules keep up with it (%s, seed %d)', { timeout: 30_000 }, (_, seed, start) => {
    const steps = [...changingMap(seededRandom(seed), 40, start)];
    expect(steps.flatMap(({ faults }) => faults)).toEqual([]);
    expect(steps.map(({ outcome }) => outcome)).toEqual(expect.arrayContaining(['division', 'merger']));
  });

  it.each(Object.keys(ENDINGS) as Ending[])(
    'is divided where it was meant by lines with %s ends',
    (ending) => {
      const [map, random] = [randomMap(12, 1), seededRandom(1)];
      const faults = map.countries.flatMap(
        (country, index) => miscut(map, index, [lineAcross(random, country, ending)]) ?? [],
      );
      expect(faults).toEqual([]);
    },
  );

  it.each([1, 2])('is the same with and without dividing, if it is drawn at sea (seed %d)', (seed) => {
    const { strokes } = tracedMap(seededRandom(seed), 20);
    expect(drawnOn(EMPTY_MAP, strokes)).toEqual(drawnOn(EMPTY_MAP, strokes, { dividing: false }));
  });

  it('is checked by probes that notice lost land, a wrong border and a crack', () => {
    const pair = mapOf([rectangle(200, 200, 400), rectangle(600, 200, 300, 400)], [[0, 1]]);
    const cut = accepted(readDrawing(pair, through(300, 190, 300, 610), { dividing: true }));
    const smaller = countryFrom([[rectangle(200, 200, 100, 390)]]);
    expect(divisionFaults(pair, cut, 1)).toEqual([]);
    expect(divisionFaults(pair, { ...cut, country: smaller }, 1)).toContain('land lost or won');
    expect(divisionFaults(pair, { ...cut, neighbours: [0, 1] }, 1)).toContain('false border with 1');
    const country = countryFrom(pair.countries.flatMap(({ polygons }) => polygons));
    expect(mergerFaults(pair, { kept: 0, gone: 1, country, neighbours: [] })).toContain(
      'a crack along the old border',
    );
  });
});

// prettier-ignore
it.each<[string, Ring[]]>([
  ['crosses itself', [[[700, 800], [810.35, 752.61], [814.71, 744.31], [814.65, 744.29], [814.66, 744.29], [814.68, 744.3], [826.68, 736.36], [700, 700], [700, 800]]]],
  ['doubles back', [[[541.23, 11.88], [541.39, 13.5], [541.44, 13.5], [541.4, 13.5], [409.1, 40], [409, 5], [541.23, 11.88]]]],
  ['touches itself', [[[10, 10], [90, 10], [90, 90], [60, 90], [50, 10], [40, 90], [10, 90], [10, 10]]]],
  ['touches its hole', [rectangle(10, 10, 80), [[10, 50], [40, 40], [40, 60], [10, 50]]]],
])('an outline that %s is untangled', (_, polygon) => {
  expect(tanglesIn([polygon])).not.toEqual([]);
  const mended = untangled(polygon);
  expect(tanglesIn([mended])).toEqual([]);
  expect(mended.flat().length).toBeGreaterThanOrEqual(polygon.flat().length - 3);
});
