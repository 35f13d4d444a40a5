import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../src/base/random';
import { joinStrokes } from '../../src/geometry/join';
import { countryFrom } from '../../src/geometry/label';
import { rounded } from '../../src/geometry/plane';
import { readStroke } from '../../src/geometry/stroke';
import { faultsOf } from './support/faults';
import { box, draw } from './support/pencil';
import { misreadings, tracedMap } from './support/traced';
import { unrulyGame } from './support/unruly';

/** bench/strokes-accuracy.ts and bench/strokes-soak.ts run the same checks on many more. */
const SEEDS = [1, 2, 3, 4];

describe('generated strokes', () => {
  it.each(SEEDS)('draw the map that was meant (seed %d)', (seed) => {
    expect(misreadings(tracedMap(seededRandom(seed), 20))).toEqual([]);
  });

  it('draw a map of 200 countries', () => {
    expect(misreadings(tracedMap(seededRandom(1), 200))).toEqual([]);
  });

  it.each(SEEDS)('never overlap, come apart, misplace a letter or misjudge a border (seed %d)', (seed) => {
    const turns = [...unrulyGame(seededRandom(seed), 80)];
    expect(turns.flatMap((turn) => turn.faults)).toEqual([]);
    expect(turns.some((turn) => turn.result.ok && turn.result.neighbours.length > 0)).toBe(true);
  });

  it('read the same with refused strokes in between, and after a save', () => {
    const { strokes } = tracedMap(seededRandom(9), 10);
    const { countries } = draw(strokes);
    expect(draw(strokes.flatMap((stroke) => [stroke, stroke, []])).countries).toEqual(countries);
    const restored = JSON.parse(JSON.stringify(countries.slice(0, -1)));
    expect(readStroke(restored, strokes.at(-1)!)).toMatchObject({ country: countries.at(-1) });
  });

  it('of any numbers at all never throw', () => {
    const { countries } = draw([box(400, 400, 200), box(600, 400, 200)]);
    const coordinate = fc.oneof(
      fc.integer({ min: -2, max: 18 }).map((step) => step * 100),
      fc.double(),
    );
    const stroke = fc.array(fc.tuple(coordinate, coordinate), { maxLength: 12 });
    let checked = 0;
    const holds = fc.property(stroke, stroke, (first, second) => {
      for (const line of [first, joinStrokes([first], second).line]) {
        const result = readStroke(countries, line);
        if (!result.ok) continue;
        expect(faultsOf(countries, result, 1)).toEqual([]);
        checked++;
      }
    });
    fc.assert(holds, { seed: 1, numRuns: 200 });
    expect(checked).toBeGreaterThan(75);
  });
});

it('the probes notice an overlap, a missed border and a false one', () => {
  const map = [countryFrom([[box(100, 100, 100)]])];
  const faults = (x: number, neighbours: number[]): string[] =>
    faultsOf(map, { country: countryFrom([[box(x, 110, 100).map(rounded)]]), neighbours }, 1);
  expect(faults(200, [0])).toEqual([]);
  expect(faults(199, [0])).toContain('overlaps 0');
  expect(faults(200, [])).toContain('no border with 0');
  expect(faults(202, [0])).toContain('false border with 0');
});
