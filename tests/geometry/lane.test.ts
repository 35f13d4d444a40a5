import { describe, expect, it } from 'vitest';
import { countryFrom } from '../../src/geometry/label';
import { laneLine } from '../../src/geometry/lane';
import { lengthOf, type Line } from '../../src/geometry/line';
import type { Country, Point, Ring } from '../../src/geometry/map';
import { countryAt } from '../../src/geometry/picking';
import { box, sampled } from './support/pencil';

const land = (...parts: Ring[]): Country => countryFrom(parts.map((ring) => [ring]));
const passes = (countries: Country[], line: Line): (number | null)[] =>
  sampled(line, lengthOf(line) / 500)
    .map((point) => countryAt(countries, point, 0))
    .filter((country, index, all) => index === 0 || country !== all[index - 1]);

describe('the line of a lane', () => {
  it('crosses the strait, and not the land between the letters', () => {
    const countries = [
      land(box(100, 100, 200, 800)),
      land(box(400, 800, 100)),
      land(box(320, 500, 200, 200)),
    ];
    const line = laneLine(countries, [0, 1], 30);
    expect(passes(countries, line)).toEqual([0, null, 1]);
    expect(lengthOf(line)).toBeLessThan(120);
  });

  it.each([1, 0.1])('goes round a country in the way, at a scale of %d', (scale) => {
    const countries = [box(100, 400, 200), box(300, 300, 200, 400), box(500, 400, 200)].map((ring) =>
      land(ring.map(([x, y]): Point => [x * scale, y * scale])),
    );
    const line = laneLine(countries, [0, 2], 30 * scale);
    expect(passes(countries, line)).toEqual([0, null, 2]);
    expect(lengthOf(line)).toBeLessThan(600 * scale);
  });

  it('finds a new way when a country is drawn across the old one', () => {
    const islands = [land(box(100, 400, 100)), land(box(700, 400, 100))];
    expect(passes(islands, laneLine(islands, [0, 1], 30))).toEqual([0, null, 1]);
    const countries = [...islands, land(box(400, 300, 100, 300))];
    expect(passes(countries, laneLine(countries, [0, 1], 30))).toEqual([0, null, 1]);
  });

  it.each([
    { strait: 'narrow', other: box(201, 120, 100) },
    { strait: 'a corner', other: box(200, 200, 100) },
  ])('shows where the strait is $strait', ({ other }) => {
    const countries = [land(box(100, 100, 100)), land(other)];
    const line = laneLine(countries, [0, 1], 30);
    expect(lengthOf(line)).toBeGreaterThan(29);
    expect([line[0]!, line.at(-1)!].map((end) => countryAt(countries, end, 0))).toEqual([0, 1]);
  });

  it('starts from the mainland, and not from a speck that is nearer', () => {
    const countries = [land(box(100, 100, 300), box(700, 700, 3)), land(box(800, 700, 100))];
    expect(laneLine(countries, [0, 1], 30)[0]![0]).toBeLessThan(400);
  });

  it('reaches a country with no coast', () => {
    const countries = [
      countryFrom([[box(100, 100, 500), box(300, 300, 100)]]),
      land(box(300, 300, 100)),
      land(box(800, 300, 100)),
    ];
    expect(passes(countries, laneLine(countries, [1, 2], 30))).toEqual([1, 0, null, 2]);
  });
});
