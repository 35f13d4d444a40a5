import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { MultiPolygon, Point, Ring } from '../../../src/geometry/map';
import { square } from './awkward-shapes';
import { expectSound, shaped } from './shaping';

const RUNS = { numRuns: 15, seed: 15, endOnFailure: true };

/** Lines of a grid, from a three-hundredth of a degree to three degrees apart. */
const lines = fc
  .array(fc.integer({ min: -25, max: 5 }), { minLength: 2, maxLength: 4 })
  .map((powers) =>
    [0, ...powers, 5].reduce((all, power) => [...all, all.at(-1)! + 10 ** (power / 10)], [0]).slice(1),
  );

function gridOf(columns: number[], rows: number[]) {
  const across = columns.length - 1;
  const cells = rows.slice(1).flatMap((top, row) =>
    columns.slice(1).map((right, column): Ring => {
      const [left, bottom] = [columns[column]!, rows[row]!];
      return [
        [left, bottom],
        [right, bottom],
        [right, top],
        [left, top],
        [left, bottom],
      ];
    }),
  );
  const borders = cells.flatMap((_, at) => [
    ...((at + 1) % across > 0 ? [[at, at + 1]] : []),
    ...(at + across < cells.length ? [[at, at + across]] : []),
  ]);
  return { shapes: cells.map((ring): MultiPolygon => [[ring]]), borders };
}

describe('whatever the outlines', () => {
  it('a grid of very uneven cells keeps exactly its borders, and every cell can be tapped', () => {
    fc.assert(
      fc.property(lines, lines, (columns, rows) => {
        const { shapes, borders } = gridOf(columns, rows);
        const { map } = shaped(shapes);
        expect(map.borders).toEqual(borders);
        expectSound(map, 2.5);
      }),
      RUNS,
    );
  });

  it('islands anywhere on the globe gain no border, and leave the main land large', () => {
    const island = fc.record({
      x: fc.integer({ min: -15, max: 15 }),
      y: fc.integer({ min: -6, max: -2 }),
      size: fc.integer({ min: -40, max: 2 }),
    });
    fc.assert(
      fc.property(
        fc.uniqueArray(island, { minLength: 1, maxLength: 4, selector: ({ x }) => x }),
        (islands) => {
          const { shapes, borders } = gridOf([0, 1, 2, 3], [0, 1, 2]);
          const { map } = shaped([
            ...shapes,
            ...islands.map(({ x, y, size }) => [[square(10 * x, 10 * y, 10 ** (size / 10))]]),
          ]);
          expect(map.borders).toEqual(borders);
          expect(map.countries[0]!.radius).toBeGreaterThan(100);
          expectSound(map);
        },
      ),
      RUNS,
    );
  });

  it('rings that cross themselves and each other make a sound map', () => {
    const corner = fc.tuple(fc.nat(1000), fc.nat(1000)).map(([x, y]): Point => [x / 100, y / 100]);
    const ring = fc.array(corner, { minLength: 3, maxLength: 12 }).map((points) => [...points, points[0]!]);
    fc.assert(
      fc.property(fc.array(ring, { minLength: 1, maxLength: 6 }), (rings) => {
        expectSound(shaped([[[square(10, 0, 10)]], ...rings.map((one) => [[one]])]).map, 2.5);
      }),
      RUNS,
    );
  });
});
