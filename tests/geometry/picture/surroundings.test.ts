import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/base/random';
import type { Point } from '../../../src/geometry/map';
import { readPicture } from '../../../src/geometry/picture';
import { isPrint } from '../../../src/geometry/picture/print';
import type { Picture } from '../../../src/geometry/picture/raster';
import { Page, type Colour } from './paint';
import { boxRing, photographOf, shapeOf, simulated, STYLES } from './simulate';

const BLACK: Colour = [0, 0, 0];
const blank = () => new Page(0.7, { left: 0, top: 0, right: 1600, bottom: 1200 }, [255, 255, 255]);

/** Twelve countries like slices of a pie, each with two neighbours. */
function pie(page: Page, [x, y]: Point, wide: number, high: number): Page {
  const rim = (turn: number): Point => [
    x + wide * Math.cos(2 * Math.PI * turn),
    y + high * Math.sin(2 * Math.PI * turn),
  ];
  page.line(
    Array.from({ length: 49 }, (_, step) => rim(step / 48)),
    BLACK,
    4,
  );
  for (let slice = 0; slice < 12; slice++) page.line([[x, y], rim((slice + 0.5) / 12)], BLACK, 3);
  return page;
}

function read(picture: Picture) {
  const result = readPicture(picture);
  if (!result.ok) throw new Error(result.code);
  const { map, notes } = result;
  return { map, countries: map.countries.length, notes: notes.map(({ code }) => code) };
}

test('a map that touches its frame is not given the corners as countries', () => {
  const page = pie(blank(), [800, 600], 700, 500);
  page.line(boxRing(100, 100, 1500, 1100), BLACK, 4);
  expect(read(page)).toMatchObject({ countries: 12 });
});

test('swatches beside a map that fills a box are left out', () => {
  const page = blank();
  page.line(boxRing(200, 100, 1400, 900), BLACK, 4);
  page.line(
    [
      [200, 100],
      [1400, 900],
    ],
    BLACK,
    4,
  );
  page.line(
    [
      [200, 900],
      [700, 100],
    ],
    BLACK,
    4,
  );
  for (const left of [300, 600, 900]) page.fill([[boxRing(left, 980, left + 200, 1080)]], [240, 200, 90]);
  expect(read(page)).toMatchObject({ countries: 4, notes: ['left-out'] });
});

test('the hollows of a bold letter in a print are not countries', () => {
  const page = pie(blank(), [800, 600], 650, 500);
  for (const top of [560, 605]) page.line(boxRing(1240, top, 1290, top + 45), BLACK, 12);
  expect(read(page).countries).toBe(12);
});

test('a page on a table of one flat colour is straightened', () => {
  const { map, picture } = simulated({ table: 'wood', paper: 'squared', ruling: 0.15 }, 9, 5);
  const { data } = picture;
  for (let at = 0; at < data.length; at += 4) if (data[at] > 1.7 * data[at + 2]) data.fill(0, at, at + 3);
  const found = read(picture);
  expect(found.notes).toContain('straightened');
  expect(shapeOf(found.map)).toEqual(shapeOf(map));
});

test('a photograph whose light has been compressed into bands is still a photograph', () => {
  const { map, picture } = simulated({ ...STYLES['no table in sight'], paper: undefined, grain: 0 }, 9, 5);
  const { data } = picture;
  for (let at = 0; at < data.length; at += 4) data.fill(6 * Math.round(data[at] / 6), at, at + 3);
  expect(isPrint(picture)).toBe(false);
  expect(shapeOf(read(picture).map)).toEqual(shapeOf(map));
});

test('the margin of lined paper closes no country, though it bends and stops short', () => {
  const page = blank();
  for (let y = 200; y < 1200; y += 45)
    page.line(
      [
        [0, y],
        [1600, y],
      ],
      [190, 205, 230],
      2,
    );
  const margin = Array.from({ length: 21 }, (_, step): Point => [
    300 + 5 * Math.sin((step * Math.PI) / 20),
    190 + 50.5 * step,
  ]);
  page.line(margin, [240, 150, 160], 2.5);
  const land: Point[] = [
    [280, 300],
    [1300, 250],
    [1180, 500],
    [1270, 800],
    [1100, 1050],
    [280, 1000],
    [600, 620],
    [280, 300],
  ];
  page.line(land, BLACK, 4);
  page.line(
    [
      [600, 620],
      [1270, 800],
    ],
    BLACK,
    4,
  );
  expect(read(photographOf(page, { table: 'wood' }, seededRandom(2))).countries).toBe(2);
});
