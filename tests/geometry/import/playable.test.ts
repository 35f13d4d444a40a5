import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { namedMap } from '../../../src/geometry/gallery';
import { Unusable } from '../../../src/geometry/import/result';
import { MAX_MAP_POINTS } from '../../../src/geometry/import/tolerances';
import type { MultiPolygon, Ring } from '../../../src/geometry/map';
import { countryBox } from '../../../src/geometry/picking';
import { ringArea } from '../../../src/geometry/plane';
import { grown, piecesOf, polygonOf, regionOf } from '../../../src/geometry/region';
import { AWKWARD, square } from './awkward-shapes';
import { expectSound, pointsOn, shaped } from './shaping';
import { areasOf, byId, imported, layerOf, truePairs } from './support';

const fixture = (name: string) =>
  imported(readFileSync(new URL(`fixtures/${name}.geojson`, import.meta.url)));
const pieces = (...rings: Ring[]): MultiPolygon => rings.map((ring) => [ring]);
const namesIn = (notes: ReturnType<typeof imported>['notes'], wanted: string) =>
  notes.find(({ code }) => code === wanted)?.values.names;

describe('borders', () => {
  it('are kept where they are short and their gap is finer yet', () => {
    expect(fixture('short-border-lost').borders).toEqual(['Alder–Birch', 'East–West']);
  });

  it.each([0.15, -0.15])('are kept where a short one is off by %d, and the others by far less', (gap) => {
    const rings = [square(0, 0, 700), square(700, 1, 700), square(1400 + gap, 695, 100)];
    expect(
      shaped(
        rings.map((ring) => pieces(ring)),
        'y-up',
      ).map.borders,
    ).toEqual([
      [0, 1],
      [1, 2],
    ]);
  });

  it('are dropped, with a note, where only a speck makes them', () => {
    const { borders, lanes, notes } = fixture('border-through-speck');
    expect([borders, lanes]).toEqual([['Far–Middle', 'Middle–Near'], ['Isle–Near']]);
    expect(namesIn(notes, 'unseen-borders')).toBe('Isle – Far');
  });

  it('do not cross the corners of small squares', () => {
    const { borders, map } = fixture('small-squares-false-corner');
    expect(borders).toHaveLength(12);
    for (const { radius, polygons } of map.countries.slice(0, 9))
      expect(ringArea(polygons[0]![0]!) / (2 * radius) ** 2).toBeCloseTo(1.15, 1);
  });

  it.each([0.002, 0.02, 0.05])('do not cross them beside large countries either, at a side of %d', (side) => {
    const plots = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((at) =>
      pieces(square(20.5 + (at % 3) * side, 5 + Math.floor(at / 3) * side, side)),
    );
    const { map } = shaped([...plots, pieces(square(0, 0, 10)), pieces(square(10, 0, 10))]);
    expect(map.borders).toHaveLength(13);
    expectSound(map);
  });

  it.each([0.5, 1, 2, 4])('span the gutter of %d pixels that a drawing leaves', (gutter) => {
    const tiles = [0, 1, 2, 3, 4, 5].map((at) =>
      pieces(square((at % 3) * 150, Math.floor(at / 3) * 150, 150 - gutter)),
    );
    const { map } = shaped(tiles, 'y-down');
    expect(map.borders.map(String)).toEqual(['0,1', '0,3', '1,2', '1,4', '2,5', '3,4', '4,5']);
    expectSound(map);
  });
});

describe('a drawing of real countries with a gap round each', () => {
  it.each([0.6, 1.5, 2.5])('has their borders, when each is drawn %d units short', async (inset) => {
    const { countries, borders } = (await namedMap('south-america'))!;
    const shapes = countries.map(({ polygons }) =>
      piecesOf(grown(regionOf(polygons), -inset)).map(polygonOf),
    );
    expect(shaped(shapes, 'y-down').map.borders).toEqual(borders);
  });
});

describe('a country of many districts', () => {
  it.each([0, 1e-7, 0.001, 0.01, -0.001, -0.1])('is one piece, with gaps of %d between them', (gap) => {
    const state = (west: number) =>
      pieces(
        ...Array.from({ length: 100 }, (_, at) => square(west + (at % 10), Math.floor(at / 10), 1 - gap)),
      );
    const { map } = shaped([state(0), state(10)]);
    expect(map.countries.map(({ polygons }) => polygons.flat().length)).toEqual([1, 1]);
    expect(map.borders).toEqual([[0, 1]]);
  });

  it('has the borders of the state that its counties make', () => {
    const states = ['04', '08', '35', '49', '56'];
    const counties = areasOf(layerOf('us-atlas/counties-10m.json', 'counties', () => true)).features;
    const { map } = shaped(
      states.map((state) =>
        counties
          .filter(({ id }) => String(id).startsWith(state))
          .flatMap(({ geometry }) =>
            geometry.type === 'Polygon' ? [geometry.coordinates] : geometry.coordinates,
          ),
      ) as unknown as MultiPolygon[],
    );
    expect(map.countries.map(({ polygons }) => polygons.flat().length)).toEqual([1, 1, 1, 1, 1]);
    expect(map.borders.map((pair) => pair.map((at) => states[at]).join('–'))).toEqual(
      truePairs(byId(layerOf('us-atlas/states-10m.json', 'states', ({ id }) => states.includes(String(id))))),
    );
  });
});

describe('far land', () => {
  it('is moved closer, so that the main land fills the sheet', () => {
    const { map, borders, notes } = fixture('far-islets');
    expect(borders).toHaveLength(7);
    for (const { radius } of map.countries.slice(0, 6)) expect(radius).toBeGreaterThan(130);
    expect(map.countries[6]!.polygons).toHaveLength(2);
    expect(namesIn(notes, 'moved')).toBe('Islands');
    expectSound(map);
  });

  it('keeps to its own side', () => {
    const { map, names, notes } = imported(layerOf('us-atlas/states-10m.json', 'states', () => true));
    const boxOf = (name: string) => countryBox(map.countries[names.indexOf(name)]!);
    expect(boxOf('Maine').right - boxOf('California').left).toBeGreaterThan(1000);
    expect(boxOf('Hawaii').right).toBeLessThan(boxOf('Texas').left);
    expect(boxOf('Puerto Rico').left).toBeGreaterThan(boxOf('Texas').right);
    expect(namesIn(notes, 'enlarged')).toContain('District of Columbia');
    expectSound(map);
  });

  it('stays where it is on a map of the world', () => {
    const { codes, map } = imported(layerOf('world-atlas/countries-110m.json', 'countries', () => true));
    expect(codes).not.toContain('moved');
    expectSound(map, 2.5);
  });
});

describe('a tiny country', () => {
  it('is enlarged at sea', () => {
    const { map, notes } = fixture('speck-country');
    expect(map.countries[2]!.radius).toBeGreaterThan(14);
    expect(namesIn(notes, 'enlarged')).toBe('Atolls');
  });

  it('is enlarged among others like it, and they keep their neighbours', () => {
    const { map } = shaped(AWKWARD['tiny wards'](1000));
    expect(map.borders).toHaveLength(2 * 14 * 13 + 4 * 13);
    expectSound(map, 2.5);
  });
});

describe('awkward shapes', () => {
  it('lose their islets before they pass the limit of points', () => {
    const { map, notes } = shaped(AWKWARD.islets(40_000));
    expect(pointsOn(map)).toBeLessThanOrEqual(MAX_MAP_POINTS);
    expect(map.borders).toHaveLength(19);
    expect(notes.map(({ code }) => code)).toContain('specks');
  });

  it.each(['star', 'comb', 'spiral', 'identical', 'chessboard', 'one point repeated'] as const)(
    'make a map: %s',
    (shape) => expectSound(shaped(AWKWARD[shape](600)).map, 1),
  );

  it('are refused when they are a scribble', () => {
    expect(() => shaped(AWKWARD.scribble(3000))).toThrow(new Unusable('too-tangled'));
  });
});
