import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../src/base/random';
import { changedMap } from '../../../src/geometry/changes';
import { nextAddition } from '../../../src/geometry/generate/next-addition';
import { EMPTY_MAP, type SheetMap } from '../../../src/geometry/map';
import { hasRoom } from '../../../src/geometry/room';
import { divisionFaults, graphOfMap } from '../support/changing';
import { box, circle, sizeOf } from '../support/pencil';
import { drawnOn, mapOf, rectangle } from '../support/sheet';
import { isConnected } from './checks';

const FRAME = box(10, 10, 1580, 980);

function drawRest(start: SheetMap, total: number): SheetMap {
  const random = seededRandom(1);
  let map = start;
  while (map.countries.length < total) {
    const next = nextAddition(map, total - map.countries.length, random, { dividing: true });
    if (!next) break;
    if (next.cut) expect(divisionFaults(map, next, 1)).toEqual([]);
    map = changedMap(map, { type: 'draw', ...next });
  }
  return map;
}

describe('drawing the rest by dividing', { timeout: 30_000 }, () => {
  it.each([
    { start: 'a frame round the sheet', strokes: [FRAME] },
    { start: 'a huge country', strokes: [circle(800, 500, 480)] },
    { start: 'a frame round a first country', strokes: [circle(800, 500, 150), FRAME] },
  ])('makes a varied map of comparable countries from $start', ({ strokes }) => {
    const map = drawRest(drawnOn(EMPTY_MAP, strokes).map, 16);
    const sizes = map.countries.map(sizeOf);
    expect([sizes.length, isConnected(map)]).toEqual([16, true]);
    expect(Math.max(...sizes) / Math.min(...sizes)).toBeLessThan(4);
    expect(new Set(graphOfMap(map).map((others) => others.length)).size).toBeGreaterThan(3);
  });

  it('leaves a country of ordinary size alone', () => {
    const start = drawnOn(EMPTY_MAP, [circle(800, 500, 130)]).map;
    expect(drawRest(start, 12).countries[0]).toBe(start.countries[0]);
  });

  it('does not divide without the rule', () => {
    const full = mapOf([rectangle(0, 0, 1600, 1000)]);
    expect(hasRoom(full.countries)).toBe(false);
    expect(nextAddition(full, 5, seededRandom(1), { dividing: false })).toBeNull();
  });
});
