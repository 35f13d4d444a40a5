import { describe, expect, it } from 'vitest';
import { between, seededRandom } from '../../src/base/random';
import { MAX_COUNTRIES, type Point } from '../../src/geometry/map';
import { boxOf } from '../../src/geometry/plane';
import { readStroke } from '../../src/geometry/stroke';
import { MAX_STROKE_POINTS } from '../../src/geometry/tolerances';
import { box, circle, draw, placed, shaky, through } from './support/pencil';
import { expectSize } from './support/size';

const DISC = Math.PI * 100 ** 2;
const star = [0, 2, 4, 1, 3, 0].map((tip) => circle(800, 500, 100, 1, 5)[tip]!);
const zigzag = Array.from({ length: 40 }, (_, index): Point => [500 + 8 * index, index % 2 ? 300 : 500]);

describe('a loop on an empty sheet', () => {
  const loops: [string, Point[], number][] = [
    ['a circle', circle(800, 500, 100), DISC],
    [
      'a square of five points',
      [
        [700, 400],
        [900, 400],
        [900, 600],
        [700, 600],
        [700, 400],
      ],
      40_000,
    ],
    ['a circle left a sixth open', circle(800, 500, 100, 5 / 6), DISC],
    ['a circle drawn twice round', circle(800, 500, 100, 2.2, 200), DISC],
    ['a square whose ends cross', through(650, 400, 900, 400, 900, 600, 700, 600, 700, 350), 40_000],
    [
      'an overshoot that never crosses',
      through(700, 400, 900, 400, 900, 600, 700, 600, 700, 394, 800, 394),
      40_600,
    ],
    ['a star in one line', star, 11_226],
    ['a slender banana', box(650, 500, 300, 20), 6000],
  ];
  it.each(loops)('%s keeps its size, however it is turned or scaled', (_, loop, size) => {
    for (const [angle, scale] of [
      [0, 1],
      [0.7, 0.4],
      [2, 2.5],
    ] as const) {
      const stroke = placed(loop, [800, 500], [800, 500], angle, scale);
      expectSize(draw([stroke]).countries[0], size * scale ** 2, 0.05);
      expectSize(draw([stroke.toReversed()]).countries[0], size * scale ** 2, 0.05);
    }
  });

  it('keeps the larger lobe of a figure of eight', () => {
    expectSize(draw([through(400, 400, 700, 550, 700, 450, 400, 600, 400, 400)]).countries[0], 20_000);
  });

  it('keeps few points', () => {
    expect(draw([box(100, 100, 200)]).countries[0]!.polygons.flat(2)).toHaveLength(5);
    expect(draw([circle(800, 500, 100, 1, 2000)]).countries[0]!.polygons.flat(2).length).toBeLessThan(50);
  });

  it('is cut at the edge of the sheet', () => {
    const [country] = draw([box(-100, 900, 300)]).countries;
    expect(boxOf(country!.polygons.flat(2))).toMatchObject({ left: 0, bottom: 1000 });
    expectSize(country, 200 * 100);
  });

  it('is a country when it has been coloured in', () => {
    expectSize(draw([shaky(seededRandom(1), circle(800, 500, 100, 9, 700), 4)]).countries[0], DISC, 0.15);
  });
});

describe('refusals', () => {
  const random = seededRandom(2);
  const tangle = Array.from({ length: 5000 }, (): Point => [
    between(random, 0, 1600),
    between(random, 0, 1000),
  ]);
  const strokes: [string, string, Point[]][] = [
    ['tap', 'no points', []],
    ['tap', 'one point', [[5, 5]]],
    ['tap', 'a trembling finger', circle(500, 500, 2)],
    [
      'tap',
      'no numbers',
      [
        [NaN, 1],
        [Infinity, 2],
      ],
    ],
    ['unfinished', 'a straight line', through(300, 300, 600, 400)],
    ['unfinished', 'half a circle', circle(800, 500, 100, 0.5)],
    ['unfinished', 'three sides of a square', box(300, 300, 180).slice(0, 91)],
    ['unfinished', 'two sides of a tall triangle', through(300, 600, 350, 300, 400, 600)],
    ['unfinished', 'a line with a curl in it', through(200, 300, 500, 300, 500, 260, 460, 260, 460, 600)],
    ['too-small', 'a speck', circle(500, 500, 8)],
    ['off-sheet', 'a loop beside the sheet', box(1700, 100, 200)],
    ['off-sheet', 'a loop very far away', box(0, 0, 12).map(([x, y]) => [1e300 + x, y * 1e300])],
    ['scribble', 'a zigzag', zigzag],
    [
      'scribble',
      'dense hatching',
      Array.from({ length: 590 }, (_, index) => [2 * index, index % 2 ? 100 : 900]),
    ],
    ['scribble', 'a tangle', tangle],
    ['too-long', 'too many points', circle(800, 500, 100, 1, MAX_STROKE_POINTS)],
  ];
  it.each(strokes)('%s: %s', (code, _, stroke) => {
    expect(readStroke([], stroke)).toEqual({ ok: false, code });
  });

  it('accepts a noisy stroke of the greatest length', () => {
    const stroke = circle(800, 500, 100, 1, MAX_STROKE_POINTS - 1).map(([x, y]): Point => [
      x + random(),
      y + random(),
    ]);
    expectSize(draw([stroke]).countries[0], DISC, 0.05);
  });

  it('too-many: a country after the last that a map may have', () => {
    const full = Array(MAX_COUNTRIES).fill(draw([box(100, 100, 100)]).countries[0]);
    expect(readStroke(full, box(200, 100, 100))).toEqual({ ok: false, code: 'too-many' });
    expect(readStroke(full.slice(1), box(200, 100, 100)).ok).toBe(true);
  });
});

describe('zoom', () => {
  it('allows a smaller country close up', () => {
    expect(draw([circle(500, 500, 6)], 1).outcomes).toEqual(['too-small']);
    expect(draw([circle(500, 500, 6)], 4).outcomes).toEqual(['country']);
  });

  it('closes the gaps that look narrow on the screen', () => {
    const apart = (gap: number): Point[][] => [box(100, 100, 100), box(200 + gap, 100, 100)];
    expect(draw(apart(6), 1).borders).toEqual(['0-1']);
    expect(draw(apart(6), 4).outcomes[1]).toBe('detached');
    expect(draw(apart(13), 1).outcomes[1]).toBe('detached');
    expect(draw(apart(13), 0.5).borders).toEqual(['0-1']);
  });

  it.each([0, -1, NaN, Infinity])('survives a zoom of %d', (zoom) => {
    expect(draw([box(100, 100, 200)], zoom).outcomes).toEqual(['country']);
  });
});
