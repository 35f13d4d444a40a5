import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ATLAS_NAMES, namedMap } from '../../../src/geometry/gallery';
import { randomMap } from '../../../src/geometry/generate/random-map';
import { letterIn } from '../../../src/geometry/map';
import { placeNames } from '../../../src/geometry/place-names';
import { distance } from '../../../src/geometry/plane';
import { boxAt, overlap } from '../../../src/ui/battles/board/claims';
import { arrowBetween, labelAt } from '../../../src/ui/battles/board/label-lines';
import { layOutLabels, turned } from '../../../src/ui/battles/board/labels';
import { landGridOf } from '../../../src/ui/battles/board/land-grid';
import { keyOf } from '../../../src/ui/battles/board/picture-key';
import { wrapped } from '../../../src/ui/battles/board/text-width';
import { layoutPixel } from '../../../src/ui/battles/board/use-labels';

/** Sheet units to a pixel: on a phone that shows the keypad, and on a tablet. */
const [PHONE, TABLET] = [5.5, 1.5];

function laidOut(map, armiesOf, reader, language = 'en') {
  const names = placeNames(map, language);
  const words = names.map((name, at) => ({ letter: letterIn(map, at), name, armies: armiesOf(at) }));
  const labels = layOutLabels(landGridOf(map.countries), words, {
    ...reader,
    pixel: layoutPixel(reader.pixel),
  });
  return { words, labels };
}

function expectClear(map, { words, labels }, reader) {
  const boxes = labels.map((label) =>
    boxAt(
      turned(
        label.at.map((unit) => unit / reader.pixel),
        -reader.rotation,
      ),
      label,
    ),
  );
  expect(boxes.flatMap((a, at) => boxes.slice(0, at).filter((b) => overlap(a, b)))).toEqual([]);
  expect(labels.map(({ lines }) => lines.at(-1).text)).toEqual(
    words.map(({ armies, letter }) => armies || letter),
  );
  expect(Math.min(...labels.flatMap(({ lines }) => lines.map(({ size }) => size)))).toBeGreaterThanOrEqual(
    13,
  );
  const countries = [...labels.keys()];
  expect(labels.map(({ at }) => labelAt(labels, at, reader))).toEqual(countries);
  expect(map.countries.map(({ centre }, at) => labelAt(labels, centre, reader) ?? at)).toEqual(countries);
}

const readers = fc.record({
  pixel: fc.integer({ min: 20, max: 800 }).map((hundredths) => hundredths / 100),
  rotation: fc.constantFrom(-90, 0, 90, 180, 270),
  screen: fc.constantFrom({ width: 340, height: 260 }, { width: 500, height: 280 }, undefined),
});
const numbers = fc.array(fc.constantFrom('', '?', '7', '48', '888', '100', '9999'), {
  minLength: 1,
  maxLength: 7,
});

function expectAlwaysClear(map) {
  const crowded = [{ pixel: PHONE, rotation: 0, screen: { width: 340, height: 260 } }, ['888'], 'de'];
  fc.assert(
    fc.property(readers, numbers, fc.constantFrom('en', 'de', 'pl', 'ru'), (reader, armies, language) =>
      expectClear(
        map,
        laidOut(map, (at) => armies[at % armies.length], reader, language),
        reader,
      ),
    ),
    { numRuns: 25, examples: [crowded] },
  );
}

describe('no label covers another, or the middle of another country,', () => {
  test.each(ATLAS_NAMES)('on %s', async (name) => expectAlwaysClear(await namedMap(name)));
  test('among 200 countries', () => expectAlwaysClear(randomMap(200, 7)));
  test('with names of any length and script', () => {
    const names = ['Ж'.repeat(200), '中华'.repeat(9), 'مصر القديمة', 'a '.repeat(99), '🐉🐉', '-', 'Oz'];
    const map = randomMap(21, 3);
    const countries = map.countries.map((country, at) => ({ ...country, name: names[at % names.length] }));
    expectAlwaysClear({ ...map, countries });
  });
});

test('on a phone, Rhode Island has its number out at sea and Texas has its own at home', async () => {
  const map = await namedMap('us-states');
  const { labels } = laidOut(map, () => '888', {
    pixel: 4.4,
    rotation: 0,
    screen: { width: 360, height: 400 },
  });
  const [small, large] = ['Rhode Island', 'Texas'].map((name) =>
    map.countries.findIndex((each) => each.name === name),
  );
  expect([labels[small].isMoved, labels[large].isMoved]).toEqual([true, false]);
  expect(distance(labels[small].at, map.countries[small].centre) / 4.4).toBeLessThan(70);
});

test('on a phone on its side, a moved number brings no name to cover the map', async () => {
  const reader = { pixel: 3.2, rotation: 0, screen: { width: 770, height: 260 } };
  const { labels } = laidOut(await namedMap('us-states'), () => '15', reader);
  const moved = labels.filter(({ isMoved }) => isMoved);
  expect(new Set(moved.map(({ lines }) => lines.length))).toEqual(new Set([1]));
});

test('the name leads, wrapped if need be, and the letter and number follow', async () => {
  const map = await namedMap('africa');
  const textsOf = (name, armies) =>
    laidOut(map, () => armies, { pixel: TABLET / 2, rotation: 0 }, 'pl').labels[
      map.countries.findIndex((each) => each.name === name)
    ].lines.map(({ text }) => text);
  expect(textsOf('Algeria', '12')).toEqual(['Algieria (A)', '12']);
  expect(textsOf('Algeria', '')).toEqual(['Algieria', 'A']);
  expect(wrapped('Mecklenburg-Vorpommern (H)', 2)).toEqual(['Mecklenburg-', 'Vorpommern (H)']);
});

test('an arrow runs from the edge of one label to the edge of the other, however they are turned', () => {
  const [from, to] = [100, 300].map((x) => ({ at: [x, 50], width: 40, height: 20 }));
  const ends = (rotation) => arrowBetween(from, to, { pixel: 2, rotation }).map(([x]) => Math.round(x));
  expect([ends(0), ends(90)]).toEqual([
    [148, 200, 252],
    [128, 200, 272],
  ]);
});

test.each(['europe', 'africa', 'long names'])(
  'with its key, a picture of %s has every name whole',
  async (name) => {
    const drawn = randomMap(60, 2);
    const countries = drawn.countries.map((country, at) => ({
      ...country,
      name: 'Lo ng'.repeat(at % 40) + 'W'.repeat(at + 1),
    }));
    const { words, labels } = laidOut(
      (await namedMap(name)) ?? { ...drawn, countries },
      () => '',
      { pixel: TABLET, rotation: 0 },
      'ru',
    );
    const joined = (lines) => lines.map(({ text }) => text.replaceAll(' ', '')).join('');
    const key = joined(keyOf(words, labels, 800).lines);
    const isShown = ({ letter, name }, at) => {
      const whole = name.replaceAll(' ', '');
      return joined(labels[at].lines) === whole + letter || key.includes(letter + whole);
    };
    expect(words.filter((each, at) => !isShown(each, at))).toEqual([]);
  },
);
