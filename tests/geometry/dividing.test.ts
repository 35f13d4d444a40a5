import { describe, expect, it } from 'vitest';
import { changedMap } from '../../src/geometry/changes';
import { countryFrom } from '../../src/geometry/label';
import { EMPTY_MAP, type Point, type SheetMap } from '../../src/geometry/map';
import { accepted } from '../../src/base/outcome';
import { seededRandom } from '../../src/base/random';
import { hasRoom } from '../../src/geometry/room';
import { box, circle, shaky, through } from './support/pencil';
import { drawnOn, lettered, mapOf, rectangle } from './support/sheet';
import { expectSize } from './support/size';
import { readInTurn } from './support/sloppy';

const CONTINENT = mapOf([rectangle(200, 200, 900, 600)]);
const PAIR = mapOf([rectangle(200, 200, 400), rectangle(600, 200, 300, 400)], [[0, 1]]);
const RING: SheetMap = {
  ...EMPTY_MAP,
  countries: [
    countryFrom([[rectangle(200, 200, 900, 600), rectangle(500, 400, 200)]]),
    countryFrom([[rectangle(500, 400, 200)]]),
  ],
  borders: [[0, 1]],
};

describe('a line across a country', () => {
  it.each([
    { ends: 'on the coast', line: through(500, 200, 500, 800) },
    { ends: 'short of the coast', line: through(500, 240, 500, 765) },
    { ends: 'far out at sea', line: through(500, 60, 500, 930) },
    { ends: 'off the sheet', line: through(500, -20, 500, 1020) },
    { ends: 'hooked short of the coast', line: through(515, 240, 500, 215, 500, 785, 485, 760) },
    { ends: 'hooked back on to land', line: through(530, 215, 500, 170, 500, 830, 470, 790) },
    {
      ends: 'its only points',
      line: [
        [500, 190],
        [500, 810],
      ] as Point[],
    },
    {
      ends: 'either side of a curl',
      line: through(500, 190, 500, 520, 540, 500, 540, 470, 500, 480, 499, 810),
    },
  ])('divides it, with ends $ends', ({ line }) => {
    const { map, outcomes } = drawnOn(CONTINENT, [line]);
    expect([outcomes, lettered(map)]).toEqual([['cut from A'], 'AB']);
    expectSize(map.countries[0], 600 * 600);
    expectSize(map.countries[1], 300 * 600);
  });

  it('does nothing without the rule', () => {
    const { outcomes } = drawnOn(CONTINENT, [through(500, 190, 500, 810), circle(500, 500, 80)], {
      dividing: false,
    });
    expect(outcomes).toEqual(['unfinished', 'on-land']);
  });

  it('divides the one in which it runs longest, and both parts keep their neighbour', () => {
    const { map, outcomes } = drawnOn(PAIR, [through(150, 350, 950, 350)]);
    expect([outcomes, lettered(map)]).toEqual([['cut from A'], 'AB AC BC']);
    expect(map.countries[1]).toBe(PAIR.countries[1]);
  });

  it.each([0, 2, 4])('divides the next country each time that it is drawn again, %d astray', (wobble) => {
    const random = seededRandom(wobble);
    const columns = [500, 780, 1050, 1330].map((x) => through(x, 90, x, 910));
    const row = (): Point[] => shaky(random, through(120, 400, 1480, 400), wobble);
    const start = drawnOn(mapOf([rectangle(150, 100, 1300, 800)]), columns).map;
    const { map, outcomes } = drawnOn(start, Array.from({ length: 6 }, row));
    expect(new Set(outcomes.slice(0, 5))).toEqual(new Set([...'ABCDE'].map((old) => `cut from ${old}`)));
    expect([map.countries.length, map.borders.length]).toEqual([10, 13]);
  });

  it('is carried on to the coast after it has followed an old border for most of its way', () => {
    const map = mapOf([rectangle(200, 200, 900, 200), rectangle(1100, 200, 200, 400)], [[0, 1]]);
    expect(drawnOn(map, [through(200, 395, 1275, 395)]).outcomes).toEqual(['cut from B']);
  });

  it('takes a border away from the part that no longer has it', () => {
    expect(lettered(drawnOn(PAIR, [through(500, 190, 500, 610)]).map)).toBe('AC BC');
  });

  it.each([
    { offset: 0, borders: 'AB AC BD CD' },
    { offset: 6, borders: 'AB AC BD CD' },
    { offset: 20, borders: 'AB AC AD BD CD' },
  ])('makes no border of four corners, $offset apart', ({ offset, borders }) => {
    const lines = [through(190, 350, 600, 350), through(600, 350 + offset, 910, 350 + offset)];
    expect(lettered(drawnOn(PAIR, lines).map)).toBe(borders);
  });

  it.each([0, 0.4, 1.5])('keeps a border that was short already, across a gap of %d', (gap) => {
    const map = mapOf([rectangle(200, 200, 400), rectangle(600 + gap, 197, 100, 6)], [[0, 1]]);
    expect(lettered(drawnOn(map, [through(190, 300, 610, 300)]).map)).toBe('AC BC');
  });

  it('keeps a border that it cuts into two short ones', () => {
    const map = mapOf([rectangle(200, 200, 400), rectangle(600, 292, 100, 14)], [[0, 1]]);
    expect(lettered(drawnOn(map, [through(190, 300, 600, 300)]).map)).toBe('AC BC');
  });

  it('leaves the name with the larger part, and islands and lanes with the nearer', () => {
    const islets = [rectangle(150, 300, 20), rectangle(1130, 300, 20)].map((ring) => [ring]);
    const realm = { ...countryFrom([...CONTINENT.countries[0]!.polygons, ...islets]), name: 'Realm' };
    const far = mapOf(
      [rectangle(20, 600, 80), rectangle(1300, 600, 80)],
      [],
      [
        [0, 1],
        [0, 2],
      ],
    );
    const { map } = drawnOn({ ...far, countries: [realm, ...far.countries] }, [through(500, 190, 500, 810)]);
    expect(map.countries.map(({ name }) => name)).toEqual(['Realm', undefined, undefined, undefined]);
    expect([map.countries[0]!.polygons[1], map.countries[3]!.polygons[1]]).toEqual(islets.toReversed());
    expect(lettered(map, map.seaLanes)).toBe('AC BD');
  });

  it('makes one country of a line across both arms of a bay', () => {
    const bay = mapOf([
      through(200, 200, 900, 200, 900, 350, 400, 350, 400, 450, 900, 450, 900, 700, 200, 700, 200, 200),
    ]);
    const { map, outcomes } = drawnOn(bay, [through(700, 180, 700, 720), through(600, 330, 600, 470)]);
    expect(outcomes).toEqual(['cut from A', 'added']);
    expectSize(map.countries[1], 200 * 250);
  });

  it('divides a continent that nearly fills the sheet, and not the sea round it', () => {
    const { outcomes } = drawnOn(mapOf([rectangle(50, 50, 1500, 900)]), [through(600, 5, 600, 995)]);
    expect(outcomes).toEqual(['cut from A']);
  });

  it.each([
    { drawn: 'right across', strokes: [through(600, 190, 600, 810)], size: 400 * 600 - 100 * 200 },
    {
      drawn: 'to it from each side',
      strokes: [through(600, 190, 600, 420), through(600, 810, 600, 615)],
      size: 400 * 600 - 100 * 200,
    },
    {
      drawn: 'from it to a corner',
      strokes: [through(600, 395, 600, 190), through(505, 500, 190, 500)],
      size: 400 * 300 - 100 * 100,
    },
  ])('divides a country round an enclave when drawn $drawn', ({ strokes, size }) => {
    const map = changedMap(RING, { type: 'draw', ...accepted(readInTurn(RING, strokes)) });
    expect(lettered(map)).toBe('AB AC BC');
    expectSize(map.countries[2], size);
  });

  it.each([
    { code: 'unfinished', what: 'stops half way', line: through(500, 190, 500, 500) },
    { code: 'unfinished', what: 'keeps beside the coast', line: through(228, 300, 228, 700) },
    {
      code: 'unfinished',
      what: 'sets out to sea from near a corner',
      line: through(1072, 245, 1072, 60, 1300, 60),
    },
    { code: 'sliver', what: 'shaves the coast', line: through(214, 190, 214, 810) },
    { code: 'sliver', what: 'nicks a corner', line: through(190, 235, 235, 190) },
    { code: 'on-land', what: 'goes round it again', line: box(202, 202, 896, 596) },
    { code: 'too-small', what: 'rings a speck', line: circle(500, 500, 8) },
  ])('is $code if it $what', ({ code, line }) => {
    expect(drawnOn(CONTINENT, [line]).outcomes).toEqual([code]);
  });
});

describe('a loop', () => {
  it.each([1, 0.85, 1.3])('of %d turns inside a country makes an enclave', (turns) => {
    const { map } = drawnOn(CONTINENT, [circle(500, 500, 100, turns)]);
    expect([lettered(map), map.countries[0]!.polygons[0]!.length]).toEqual(['AB', 2]);
    expectSize(map.countries[1], Math.PI * 100 ** 2, 0.04);
  });

  it('that holds most of a country keeps its letter', () => {
    const { map } = drawnOn(PAIR, [box(240, 240, 320)]);
    expect(lettered(map)).toBe('AC BC');
    expectSize(map.countries[0], 320 ** 2);
  });

  it.each([
    { drawn: 'just short of it', line: box(450, 300, 145, 150) },
    { drawn: 'a little over it', line: box(450, 300, 180, 150) },
    { drawn: 'as an arc', line: through(580, 300, 450, 300, 450, 450, 585, 450) },
  ])('against a border reaches it, drawn $drawn', ({ line }) => {
    const { map, outcomes } = drawnOn(PAIR, [line]);
    expect([outcomes, lettered(map)]).toEqual([['cut from A'], 'AB AC BC']);
    expectSize(map.countries[2], 150 ** 2);
  });

  it('that slips just over the coast is still inside', () => {
    expect(drawnOn(CONTINENT, [box(900, 300, 226, 300)]).outcomes).toEqual(['cut from A']);
  });

  it('round a lake fills it if it hugs the shore, and otherwise makes an enclave', () => {
    const lake = {
      ...EMPTY_MAP,
      countries: [countryFrom([[rectangle(200, 200, 900, 600), rectangle(500, 450, 80)]])],
    };
    const outcomes = [box(490, 440, 100), box(400, 350, 300)].flatMap(
      (loop) => drawnOn(lake, [loop]).outcomes,
    );
    expect(outcomes).toEqual(['added', 'cut from A']);
  });

  it('of which a fast hand left only a thin triangle is no country, on land or at sea', () => {
    const sparse: Point[] = [
      [400, 400],
      [520, 412],
      [470, 420],
      [402, 402],
    ];
    expect([EMPTY_MAP, CONTINENT].flatMap((map) => drawnOn(map, [sparse]).outcomes)).toEqual([
      'too-small',
      'too-small',
    ]);
  });
});

describe('drawing at sea', () => {
  it.each([
    { stroke: 'an arc that starts on land', line: through(800, 300, 1100, 300, 1100, 500, 780, 500) },
    {
      stroke: 'an arc that starts beyond a whole country',
      line: through(580, 300, 1100, 300, 1100, 500, 890, 500),
    },
    { stroke: 'a loop that overlaps the coast', line: box(700, 300, 280, 200) },
  ])('still adds a country by $stroke', ({ line }) => {
    const { map, outcomes } = drawnOn(PAIR, [line]);
    expect(outcomes).toEqual(['added']);
    expect(map).toEqual(drawnOn(PAIR, [line], { dividing: false }).map);
  });

  it('makes an island only under sea lanes, with a lane to the nearest coast and not the nearest letter', () => {
    const coasts = mapOf([rectangle(200, 100, 800, 500), rectangle(1000, 400, 100)], [[0, 1]]);
    const island = circle(960, 700, 50);
    expect(drawnOn(coasts, [island]).outcomes).toEqual(['detached']);
    const { map } = drawnOn(coasts, [island], { seaLanes: true });
    expect([lettered(map), lettered(map, map.seaLanes)]).toEqual(['AB', 'AC']);
  });

  it('makes no island of what touches at a corner', () => {
    expect(drawnOn(PAIR, [box(900, 600, 100)], { seaLanes: true }).outcomes).toEqual(['corner']);
  });

  it('does not call a sheet full while a country can be divided', () => {
    const full = mapOf([rectangle(0, 0, 1600, 1000)]);
    expect([hasRoom(full.countries), hasRoom(full.countries, { dividing: true })]).toEqual([false, true]);
    expect(drawnOn(full, [through(500, 0, 500, 400), through(500, 10, 500, 990)]).outcomes).toEqual([
      'unfinished',
      'cut from A',
    ]);
  });
});
