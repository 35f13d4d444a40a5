import { describe, expect, it } from 'vitest';
import { changedMap } from '../../src/geometry/changes';
import type { SheetMap } from '../../src/geometry/map';
import { mergerOf } from '../../src/geometry/merge';
import { circle, through } from './support/pencil';
import { drawnOn, lettered, mapOf, rectangle } from './support/sheet';
import { expectSize } from './support/size';

const merged = (map: SheetMap, a: number, b: number): SheetMap =>
  changedMap(map, { type: 'merge', ...mergerOf(map, a, b) });
const ringsOf = (map: SheetMap): number[] => map.countries[0]!.polygons.map((rings) => rings.length);

describe('merging', () => {
  it.each([0, 0.01, 0.4, 2, 4])('closes a gap of %d along the border', (gap) => {
    const map = merged(
      mapOf([rectangle(100, 100, 300), rectangle(400 + gap, 100, 200, 300)], [[0, 1]]),
      1,
      0,
    );
    expect(ringsOf(map)).toEqual([1]);
    expectSize(map.countries[0], 300 * (500 + gap), 0.0002);
  });

  it('closes the slivers of a ragged border, but keeps a lake on it', () => {
    const ragged = through(
      400,
      100,
      402,
      150,
      399,
      200,
      400,
      240,
      440,
      260,
      400,
      280,
      401.5,
      330,
      400,
      400,
      600,
      400,
      600,
      100,
      400,
      100,
    );
    expect(ringsOf(merged(mapOf([rectangle(100, 100, 300), ragged], [[0, 1]]), 0, 1))).toEqual([2]);
  });

  it('fills the hole of an enclave', () => {
    const map = merged(drawnOn(mapOf([rectangle(100, 100, 500)]), [circle(350, 350, 90)]).map, 1, 0);
    expect(ringsOf(map)).toEqual([1]);
    expectSize(map.countries[0], 500 ** 2, 0.0001);
  });

  it('takes nothing from a thin country between the two', () => {
    const outlines = [
      rectangle(100, 100, 300),
      through(400, 100, 600, 100, 600, 400, 402, 400, 402, 200, 400, 200, 400, 100),
      rectangle(400, 200, 2, 200),
    ];
    expectSize(
      merged(
        mapOf(outlines, [
          [0, 1],
          [0, 2],
          [1, 2],
        ]),
        0,
        1,
      ).countries[0],
      300 * 500 - 400,
      0.0001,
    );
  });

  it.each([
    { left: 7, right: 7, borders: 'AC CD' },
    { left: 3, right: 3, borders: 'CD' },
    { left: 9.5, right: 6, borders: 'AC CD' },
    { left: 15, right: 0, borders: 'CD' },
  ])('adds up contacts of $left and $right that were no borders', ({ left, right, borders }) => {
    const outlines = [
      rectangle(100, 100, 300),
      rectangle(400, 100, 200, 300),
      rectangle(400 - left, 400, left + right, 100),
      rectangle(100, 500, 500, 100),
    ];
    expect(
      lettered(
        merged(
          mapOf(
            outlines,
            [
              [0, 1],
              [2, 3],
            ],
            [[0, 3]],
          ),
          0,
          1,
        ),
      ),
    ).toBe(borders);
  });

  it('makes neighbours by lane one country in two parts, with the name that there was', () => {
    const islands = mapOf([rectangle(100, 100, 300), rectangle(402, 100, 100)], [], [[0, 1]]);
    const map = merged(changedMap(islands, { type: 'name', country: 1, name: 'Isle' }), 1, 0);
    expect([ringsOf(map), map.seaLanes, map.countries[0]!.name]).toEqual([[1, 1], [], 'Isle']);
  });
});
