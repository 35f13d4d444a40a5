import { describe, expect, it } from 'vitest';
import { countryAt, countryBox } from '../../../src/geometry/picking';
import { area, box, collection, imported } from './support';

const grid = (gap: number) => [
  area('A', box(0, 0, 10 - gap)),
  area('B', box(10, 0, 10 - gap)),
  area('C', box(0, 10, 10 - gap)),
  area('D', box(10, 10, 10 - gap)),
];
const GRID_BORDERS = ['A–B', 'A–C', 'B–D', 'C–D'];

describe('borders', () => {
  it.each([0, 1e-9, 0.001, 0.04, -0.001, -0.04])('survive a gap of %d, and corners stay corners', (gap) => {
    expect(imported(collection(...grid(gap))).borders).toEqual(GRID_BORDERS);
  });

  it('need no corners in common', () => {
    const wall = collection(
      area('A', box(0, 50, 30, 10)),
      area('B', box(3, 60, 9, 5)),
      area('C', box(12, 60, 9, 5)),
    );
    expect(imported(wall).borders).toEqual(['A–B', 'A–C', 'B–C']);
  });

  it('are found for one stray country in an exact file', () => {
    const { borders } = imported(collection(...grid(0), area('E', box(20.002, 0))));
    expect(borders).toEqual([...GRID_BORDERS, 'B–E'].sort());
  });

  it('do not cross a strait in an exact file', () => {
    const { borders, lanes } = imported(collection(...grid(0), area('E', box(20.06, 2, 6))));
    expect([borders, lanes]).toEqual([GRID_BORDERS, ['B–E']]);
  });
});

describe('enclaves', () => {
  it.each([
    ['a hole', [box(0, 0), box(4, 4, 2)]],
    ['a hole listed first', [box(4, 4, 2), box(0, 0)]],
    ['no hole', [box(0, 0)]],
  ])('border a host with %s, and can be picked', (_, rings) => {
    const { map, borders } = imported(collection(area('Host', ...rings), area('Enclave', box(4, 4, 2))));
    expect(borders).toEqual(['Enclave–Host']);
    expect(countryAt(map.countries, map.countries[1]!.centre, 0)).toBe(1);
  });

  it('are enlarged when too small to draw', () => {
    const speck = box(4, 4, 0.0001);
    const { borders, codes } = imported(collection(area('Host', box(0, 0), speck), area('Speck', speck)));
    expect(borders).toEqual(['Host–Speck']);
    expect(codes).toContain('enlarged');
  });

  it('leave out an outline of the whole, and say so', () => {
    const { borders, notes } = imported(collection(area('All', box(0, 0, 20)), ...grid(0)));
    expect(borders).toEqual(GRID_BORDERS);
    expect(notes).toContainEqual({ code: 'covered', values: { total: 1, names: 'All' } });
  });
});

describe('the globe', () => {
  it.each([
    ['cut at', [box(170, 0), box(-180, 0)]],
    ['jumping over', [box(170, 0, -345, 10), box(-175, 0)]],
    ['counted past', [box(175, 0), box(185, 0)]],
  ])('joins countries %s the antimeridian', (_, [west, east]) => {
    const { map, borders } = imported(collection(area('West', west), area('East', east)));
    expect(borders).toEqual(['East–West']);
    expect(map.countries[0]!.centre[0]).toBeLessThan(map.countries[1]!.centre[0]);
    expect(map.countries[1]!.radius).toBeGreaterThan(200);
  });

  it('draws a ring round a pole as a disc', () => {
    const ring = Array.from({ length: 36 }, (_, step) => [step * 10 - 180, -70 + (step % 2) * 0.2]);
    expect(imported(area('Ice', ring)).map.countries[0]!.radius).toBeGreaterThan(450);
  });

  it('opens the world so that the Americas are on the left', () => {
    const lands = [-160, -100, -40, 20, 80, 140].map((west) => area(`${west}`, box(west, 0, 59, 30)));
    const lefts = imported(collection(...lands)).map.countries.map((one) => countryBox(one).left);
    expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  });

  it.each([
    ['degrees', 0, 10, [], true],
    ['metres', 4_000_000, 10_000, ['y-up'], true],
    ['pixels', 100, 200, ['y-down'], false],
  ])('reads %s the right way up', (_, from, side, expected, isUp) => {
    const { map, codes } = imported(
      collection(area('Low', box(from, from, side)), area('High', box(from, from + side, side))),
    );
    expect(codes).toEqual(expected);
    expect(map.countries[1]!.centre[1] < map.countries[0]!.centre[1]).toBe(isUp);
  });
});

describe('sea lanes', () => {
  it('hop along a chain of islands', () => {
    const islands = [area('A', box(0, 0, 4)), area('C', box(14, 0, 4)), area('B', box(7, 0, 4))];
    expect(imported(collection(...islands)).lanes).toEqual(['A–B', 'B–C']);
  });

  it('do not start from a far-away islet', () => {
    const geometry = { type: 'MultiPolygon', coordinates: [[box(0, 0)], [box(24, 4, 0.5)]] };
    const empire = { ...area('Empire'), geometry };
    expect(
      imported(collection(empire, area('Coast', box(10, 0)), area('Isle', box(25, 3, 3)))).lanes,
    ).toEqual(['Coast–Isle']);
  });
});
