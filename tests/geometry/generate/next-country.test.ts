import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../src/base/random';
import { nextCountry } from '../../../src/geometry/generate/next-country';
import { randomMap } from '../../../src/geometry/generate/random-map';
import { countryFrom } from '../../../src/geometry/label';
import { changedMap } from '../../../src/geometry/changes';
import { EMPTY_MAP, SHEET, type Ring, type SheetMap } from '../../../src/geometry/map';
import { hasRoom } from '../../../src/geometry/room';
import { box } from '../support/pencil';
import { isConnected, mapFaults } from './checks';

function drawRest(start: SheetMap, total: number, seed: number): SheetMap {
  const random = seededRandom(seed);
  let map = start;
  while (map.countries.length < total) {
    const next = nextCountry(map.countries, total - map.countries.length, random);
    if (!next) break;
    map = changedMap(map, { type: 'draw', ...next });
  }
  return map;
}

const oneCountry = (...rings: Ring[]): SheetMap => ({ ...EMPTY_MAP, countries: [countryFrom([rings])] });
const allLandBut = (...lakes: Ring[]): SheetMap => oneCountry(box(0, 0, SHEET.width, SHEET.height), ...lakes);

describe('drawing the rest', () => {
  it('makes a sound, compact map', () => {
    const map = drawRest(EMPTY_MAP, 16, 1);
    expect(map.countries).toHaveLength(16);
    expect(isConnected(map)).toBe(true);
    expect(mapFaults(map)).toEqual([]);
    expect(map.borders.length).toBeGreaterThan(1.6 * 16);
  });

  it('fits 200 countries on the sheet, and no more', { timeout: 30_000 }, () => {
    const map = drawRest(EMPTY_MAP, 200, 2);
    expect(map.countries).toHaveLength(200);
    expect(isConnected(map)).toBe(true);
    expect(nextCountry(map.countries, 1, seededRandom(1))).toBeNull();
  });

  it('draws the same from the same seed', () => {
    expect(drawRest(EMPTY_MAP, 3, 7)).toEqual(drawRest(EMPTY_MAP, 3, 7));
  });

  it.each([
    { name: 'a map that fills the sheet', start: randomMap(10, 3), more: 10 },
    { name: 'a country in a corner', start: oneCountry(box(0, 0, 90)), more: 4 },
    { name: 'an islet', start: oneCountry(box(805, 501, 6, 6)), more: 2 },
    { name: 'the shore of a lake', start: allLandBut(box(600, 300, 240)), more: 8 },
    { name: 'the shore of the smallest pond', start: allLandBut(box(301, 203, 27)), more: 1 },
  ])('adds to $name', ({ start, more }) => {
    const total = start.countries.length + more;
    const map = drawRest(start, total, 4);
    expect(map.countries).toHaveLength(total);
    expect(isConnected(map)).toBe(true);
    expect(mapFaults(map, start.countries.length)).toEqual([]);
  });

  it('gives up only when there is no room', () => {
    const map = drawRest(allLandBut(box(200, 200, 130), box(900, 600, 150, 30)), 100, 5);
    expect(map.countries.length).toBeGreaterThan(8);
    expect(hasRoom(map.countries)).toBe(false);
    expect(nextCountry(allLandBut().countries, 1, seededRandom(1))).toBeNull();
  });
});
