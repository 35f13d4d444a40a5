import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { randomMap } from '../../../src/geometry/generate/random-map';
import { SHEET } from '../../../src/geometry/map';
import { mapSchema } from '../../../src/geometry/map-schema';
import { fingerAt } from '../../../src/geometry/tolerances';
import { sizeOf } from '../support/pencil';
import { crossesItself, isConnected, mapFaults, sharedLength } from './checks';

describe('a random map', () => {
  it('has the countries asked for, in one piece, and fills the sheet', () => {
    for (const count of [...Array.from({ length: 30 }, (_, index) => index + 1), 57, 111, 200]) {
      const map = randomMap(count, 1000 + count);
      const land = map.countries.reduce((sum, country) => sum + sizeOf(country), 0);
      expect(map.countries).toHaveLength(count);
      expect(isConnected(map), `${count} countries`).toBe(true);
      expect(map.countries.filter(crossesItself)).toEqual([]);
      expect(land / (SHEET.width * SHEET.height)).toBeGreaterThan(0.45);
    }
  });

  it.each([1, 2, 7, 20, 200])('agrees with point probes at %i countries', (count) => {
    expect(mapFaults(randomMap(count, count))).toEqual([]);
  });

  it.each([
    { count: 8, seeds: 15, border: 30, radius: 40 },
    { count: 20, seeds: 15, border: 25, radius: 25 },
    { count: 200, seeds: 1, border: fingerAt().border, radius: fingerAt().room },
  ])('has plain borders and room for letters at $count countries', ({ count, seeds, border, radius }) => {
    for (let seed = 0; seed < seeds; seed++) {
      const { countries, borders } = randomMap(count, seed);
      const lengths = borders.map(([a, b]) => sharedLength(countries[a]!, countries[b]!));
      expect(Math.min(...lengths), `seed ${seed}`).toBeGreaterThanOrEqual(border);
      expect(Math.min(...countries.map((country) => country.radius))).toBeGreaterThanOrEqual(radius);
    }
  });

  it('is lettered in rows from the top left', () => {
    const letters = randomMap(40, 3).countries.map((country) => country.centre);
    const returns = letters
      .slice(1)
      .flatMap((to, index) => (to[0] < letters[index]![0] ? [to[1] - letters[index]![1]] : []));
    expect(returns.length).toBeLessThan(9);
    expect(Math.min(...returns)).toBeGreaterThan(0);
  });

  it('is saved whole, in few points of one decimal place', () => {
    const map = randomMap(20, 5);
    const points = map.countries.flatMap((country) => [country.centre, ...country.polygons.flat(2)]);
    expect(v.parse(mapSchema, JSON.parse(JSON.stringify(map)))).toEqual(map);
    expect(points.length).toBeLessThan(20 * 80);
    expect(points.flat().filter((value) => Number(value.toFixed(1)) !== value)).toEqual([]);
  });

  it('depends on its seed alone', () => {
    expect(randomMap(12, 4)).toEqual(randomMap(12, 4));
    expect(randomMap(12, 4)).not.toEqual(randomMap(12, 5));
  });

  it.each([0, 201, 2.5, NaN])('cannot have %d countries', (count) => {
    expect(() => randomMap(count, 1)).toThrow(RangeError);
  });
});
