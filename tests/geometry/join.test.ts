import { describe, expect, it } from 'vitest';
import { accepted } from '../../src/base/outcome';
import { between, seededRandom, shuffled } from '../../src/base/random';
import { joinStrokes } from '../../src/geometry/join';
import type { Country, Point } from '../../src/geometry/map';
import { readStroke } from '../../src/geometry/stroke';
import { box, circle, draw, shaky, through } from './support/pencil';
import { mapOf, rectangle } from './support/sheet';
import { expectSize } from './support/size';
import { readInTurn } from './support/sloppy';

/** Plays strokes as the page does, expecting every one but the last to be left unfinished. */
function inSeveralStrokes(countries: Country[], strokes: Point[][]): Country | undefined {
  let pending: Point[][] = [];
  for (const stroke of strokes.slice(0, -1)) {
    const { line, rest } = joinStrokes(pending, stroke);
    expect(readStroke(countries, line)).toEqual({ ok: false, code: 'unfinished' });
    pending = [...rest, line];
  }
  const { line, rest } = joinStrokes(pending, strokes.at(-1)!);
  expect(rest).toEqual([]);
  const result = readStroke(countries, line);
  return result.ok ? result.country : undefined;
}

describe('a country in several strokes', () => {
  it.each([
    [200, 200],
    [300, 150],
    [90, 90],
  ])('four sides of %d × %d close in any order, with gaps and overshoots', (width, height) => {
    const random = seededRandom(width);
    const miss = (): number => between(random, -0.07, 0.15) * height;
    for (let round = 0; round < 40; round++) {
      const sides = [
        ...[300, 300 + height].map((y) => through(300 - miss(), y, 300 + width + miss(), y)),
        ...[300, 300 + width].map((x) => through(x, 300 - miss(), x, 300 + height + miss())),
      ].map((side) => shaky(random, random() < 0.5 ? side : side.reverse(), height / 100));
      expectSize(inSeveralStrokes([], shuffled(random, sides)), width * height, 0.08);
    }
  });

  it('two halves of a circle close', () => {
    const whole = circle(800, 500, 100);
    expectSize(inSeveralStrokes([], [whole.slice(0, 42), whole.slice(38, 79)]), Math.PI * 100 ** 2);
  });

  it('an arc is continued to the coast', () => {
    const { countries } = draw([box(400, 400, 200)]);
    const strokes = [through(595, 420, 800, 420), through(595, 580, 790, 580), through(800, 410, 800, 575)];
    expectSize(inSeveralStrokes(countries, strokes), 200 * 160);
  });
});

describe('a line that fell short and is drawn again', () => {
  const continent = mapOf([rectangle(200, 200, 900, 600)]);
  it.each([
    { how: 'from the same start', first: [190, 650], second: [185, 815] },
    { how: 'backwards', first: [190, 650], second: [815, 185] },
    { how: 'longer at both ends', first: [270, 730], second: [190, 810] },
    { how: 'from well before its end', first: [190, 700], second: [330, 810] },
  ])('$how divides the country once', ({ first, second }) => {
    const random = seededRandom(1);
    const astray = (): number => between(random, 490, 510);
    for (let round = 0; round < 10; round++) {
      const strokes = [first, second].map(([from, to]) =>
        shaky(random, through(astray(), from!, astray(), to!), 3),
      );
      expectSize(accepted(readInTurn(continent, strokes)).country, 300 * 600, 0.08);
    }
  });

  it('at sea is one arc', () => {
    const { countries } = draw([box(400, 400, 200)]);
    const strokes = [through(595, 420, 800, 420, 800, 500), through(595, 428, 808, 428, 808, 580, 595, 580)];
    expectSize(inSeveralStrokes(countries, strokes), 208 * 152);
  });
});

describe('what is not joined', () => {
  const side = through(100, 100, 400, 100);
  it.each([
    ['a line far away', through(100, 500, 400, 500)],
    ['a line from its middle', through(250, 100, 250, 400)],
    ['a finished loop', box(405, 100, 100)],
    ['a tap', through(400, 100, 401, 100)],
    ['nothing', []],
  ])('%s', (_, stroke) => {
    expect(joinStrokes([side], stroke)).toEqual({ line: stroke, rest: [side] });
  });

  it('a gap that looks wide when zoomed in', () => {
    const next = through(420, 100, 420, 300);
    expect(joinStrokes([side], next).rest).toEqual([]);
    expect(joinStrokes([side], next, { zoom: 4 }).rest).toEqual([side]);
  });
});

it('a fresh loop that does not quite close leaves an abandoned line alone', () => {
  const abandoned = through(300, 300, 600, 320, 700, 500);
  const loop = Array.from({ length: 26 }, (_, step): Point => [
    500 + 190 * Math.cos(0.6 + step / 4.13),
    400 + 190 * Math.sin(0.6 + step / 4.13),
  ]);
  expect(joinStrokes([abandoned], loop)).toEqual({ line: loop, rest: [abandoned] });
});
