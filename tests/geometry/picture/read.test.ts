import { describe, expect, test } from 'vitest';
import * as v from 'valibot';
import { seededRandom } from '../../../src/base/random';
import { randomMap } from '../../../src/geometry/generate/random-map';
import { crossingsOf } from '../../../src/geometry/line';
import type { Ring, SheetMap } from '../../../src/geometry/map';
import { mapSchema } from '../../../src/geometry/map-schema';
import { readPicture } from '../../../src/geometry/picture';
import type { Picture } from '../../../src/geometry/picture/raster';
import { upright } from '../../../src/geometry/picture/resample';
import { boxOf, distance } from '../../../src/geometry/plane';
import { Page, type Colour } from './paint';
import { boxRing, drawnPage, photographOf, shapeOf, simulated, STYLES } from './simulate';

const BLACK: Colour = [0, 0, 0];
const blank = (scale = 0.6, ground: Colour = [255, 255, 255]) =>
  new Page(scale, { left: 0, top: 0, right: 1600, bottom: 1200 }, ground);

function read(picture: Picture) {
  const result = readPicture(picture);
  if (!result.ok) throw new Error(result.code);
  return {
    ...result,
    totals: Object.fromEntries(result.notes.map(({ code, values }) => [code, values.total])),
  };
}

function squares(page: Page, columns: number, rows: number, side: number, start = 200, width = 4): Page {
  for (let index = 0; index < columns * rows; index++) {
    const [left, top] = [start + (index % columns) * side, start + Math.floor(index / columns) * side];
    page.line(boxRing(left, top, left + side, top + side), BLACK, width);
  }
  return page;
}

const sizesOf = ({ countries, borders, seaLanes }: SheetMap) => [
  countries.length,
  borders.length,
  seaLanes.length,
];
const edgesOf = (ring: Ring) => ring.slice(1).map((to, index) => [ring[index], to] as const);

/** Valid rings on the sheet, room to tap, and along each border the very same edges on both sides. */
function expectSound(map: SheetMap): void {
  expect(map.isReal).toBe(false);
  expect(v.is(mapSchema, map)).toBe(true);
  const rings = map.countries.map(({ polygons }) => polygons.flat());
  expect(rings.flat(2).length).toBeLessThanOrEqual(25_000);
  expect(rings.flat().filter((ring) => crossingsOf(ring.slice(1), 0) > 0)).toEqual([]);
  expect(Math.min(...map.countries.map(({ radius }) => radius))).toBeGreaterThanOrEqual(12);
  for (const [a, b] of map.borders) {
    const own = new Set(rings[a].flatMap(edgesOf).map(String));
    const shared = rings[b].flatMap(edgesOf).filter(([from, to]) => own.has(String([to, from])));
    expect(shared.reduce((sum, [from, to]) => sum + distance(from, to), 0)).toBeGreaterThan(8);
  }
}

test.each(Object.keys(STYLES))('%s gives the graph that was drawn', (name) => {
  const { map, picture } = simulated(STYLES[name], 9, 5);
  const found = read(picture).map;
  expect(shapeOf(found)).toEqual(shapeOf(map));
  expectSound(found);
});

test('a page at a slant is straightened, so squares come out square', () => {
  const { map, notes } = read(
    photographOf(squares(blank(0.9), 4, 3, 270), { table: 'wood' }, seededRandom(8)),
  );
  expect(notes.map(({ code }) => code)).toEqual(['straightened']);
  expect(sizesOf(map)).toEqual([12, 17, 0]);
  const sides = map.countries.flatMap(({ polygons }) => {
    const { left, top, right, bottom } = boxOf(polygons[0][0]);
    return [right - left, bottom - top];
  });
  expect(Math.max(...sides) / Math.min(...sides)).toBeLessThan(1.06);
});

test.each([
  [2, '210543'],
  [3, '543210'],
  [4, '345012'],
  [5, '031425'],
  [6, '304152'],
  [7, '524130'],
  [8, '251403'],
])('EXIF orientation %i', (orientation, order) => {
  const data = new Uint8ClampedArray(24).map((_, at) => at >> 2);
  const turned = upright({ width: 3, height: 2, data }, orientation);
  expect(turned.data.filter((_, at) => at % 4 === 0).join('')).toBe(order);
  expect(turned.width).toBe(orientation < 5 ? 3 : 2);
});

describe('a print', () => {
  test.each([2, 8, 20])('has no border at four corners, with lines %i wide', (width) => {
    const { map, notes } = read(squares(blank(), 3, 3, 260, 200, width));
    expect(sizesOf(map)).toEqual([9, 12, 0]);
    expect(notes).toEqual([]);
  });

  test('may run to the edge of the picture', () => {
    const { map, totals } = read(squares(blank(), 4, 3, 420, -30));
    expect(sizesOf(map)).toEqual([12, 17, 0]);
    expect(totals).toEqual({ edge: 10 });
  });

  test('may be small, and transparent', () => {
    const page = squares(blank(0.12), 3, 2, 380, 200, 9);
    for (let at = 0; at < page.data.length; at += 4) page.data.set([0, 0, 0, 255 - page.data[at]], at);
    expect(sizesOf(read(page).map)).toEqual([6, 7, 0]);
  });

  test('has its blue lake left as water, and its island joined by a lane', () => {
    const page = blank();
    page.fill([[boxRing(400, 400, 600, 600)]], [130, 180, 240]);
    squares(page, 3, 3, 200);
    const round = (x: number, y: number, radius: number) =>
      Array.from(
        { length: 41 },
        (_, step) => [x + radius * Math.cos(step / 6.366), y + radius * Math.sin(step / 6.366)] as const,
      );
    page.line(round(1100, 480, 110), BLACK, 4);
    const { map, totals } = read(page);
    expect(sizesOf(map)).toEqual([9, 8, 1]);
    expect(totals.lakes).toBe(1);
  });

  test('keeps an enclave as a hole', () => {
    const page = squares(blank(), 2, 1, 600);
    page.line(boxRing(400, 400, 600, 600), BLACK, 4);
    const { map } = read(page);
    expect(map.countries.map(({ polygons }) => polygons[0].length).sort()).toEqual([1, 1, 2]);
    expectSound(map);
  });

  test('of more than 200 countries keeps 200, and says so', () => {
    const page = blank(0.9);
    const cornerAt = (x: number, y: number) =>
      [100 + 70 * x + 12 * Math.sin(7 * y + x * x), 100 + 70 * y + 12 * Math.sin(5 * x + y * y)] as const;
    for (let x = 0; x <= 20; x++)
      page.line(
        Array.from({ length: 13 }, (_, y) => cornerAt(x, y)),
        BLACK,
        3,
      );
    for (let y = 0; y <= 12; y++)
      page.line(
        Array.from({ length: 21 }, (_, x) => cornerAt(x, y)),
        BLACK,
        3,
      );
    const { map, totals } = read(page);
    expect([map.countries.length, totals['too-many']]).toEqual([200, 240]);
    expectSound(map);
  });
});

describe('there is no map in', () => {
  const random = seededRandom(1);
  const text = (): Page => {
    const page = blank(0.9);
    for (let word = 0; word < 200; word++)
      page.write([200 + 170 * (word % 8), 100 + 42 * (word >> 3)], 6, 28, word, BLACK);
    return page;
  };
  const empty = { ...randomMap(1, 1), countries: [] };
  test.each<[string, () => Picture]>([
    ['a blank picture', blank],
    ['one pixel', () => ({ width: 1, height: 1, data: new Uint8ClampedArray(4) })],
    [
      'noise',
      () => ({ width: 900, height: 700, data: new Uint8ClampedArray(2_520_000).map(() => 256 * random()) }),
    ],
    ['a page of text', () => photographOf(text(), { table: 'wood' }, random)],
    [
      'empty squared paper',
      () =>
        photographOf(drawnPage(empty, { paper: 'squared', ruling: 0.3 }, random), { table: 'wood' }, random),
    ],
    ['a scan of empty squared paper', () => drawnPage(empty, { paper: 'squared', ruling: 0.3 }, random)],
  ])('%s', (_, make) => {
    expect(readPicture(make())).toMatchObject({ ok: false, code: 'no-map' });
  });
});
