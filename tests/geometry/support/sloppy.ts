import { between, pick, type Random } from '../../../src/base/random';
import { readDrawing, type DrawingResult } from '../../../src/geometry/drawing';
import { joinStrokes } from '../../../src/geometry/join';
import type { Country, Point, SheetMap } from '../../../src/geometry/map';
import { countryAt } from '../../../src/geometry/picking';
import { along, distance, polygonContains } from '../../../src/geometry/plane';
import { sampled, shaky } from './pencil';

/** How a line may end: how far past the outline it goes, and whether it then flicks aside. */
export const ENDINGS = {
  exact: { least: -3, most: 3, hook: 0 },
  short: { least: -28, most: -8, hook: 0 },
  long: { least: 10, most: 90, hook: 0 },
  hooked: { least: -15, most: 30, hook: 22 },
} as const;
export type Ending = keyof typeof ENDINGS;

/** From a point in a country, the first point in this direction that is outside it. */
export function exitFrom({ polygons }: Country, [x, y]: Point, angle: number): Point {
  for (let length = 1; ; length++) {
    const point: Point = [x + length * Math.cos(angle), y + length * Math.sin(angle)];
    if (!polygons.some((polygon) => polygonContains(polygon, point))) return point;
  }
}

/** A wobbly line through a country, by way of its letter, with a bend there. */
export function lineAcross(random: Random, country: Country, ending?: Ending): Point[] {
  const { centre } = country;
  const heading = between(random, 0, 2 * Math.PI);
  const half = (angle: number): Point[] => {
    const { least, most, hook } = ENDINGS[ending ?? pick(random, Object.keys(ENDINGS) as Ending[])];
    const exit = exitFrom(country, centre, angle);
    const length = distance(centre, exit);
    const end = along(centre, exit, Math.max(0.5, 1 + between(random, least, most) / length));
    const flick = angle + pick(random, [-1, 1]) * between(random, 1.5, 2.8);
    return hook ? [end, [end[0] + hook * Math.cos(flick), end[1] + hook * Math.sin(flick)]] : [end];
  };
  const corners = [
    ...half(heading).reverse(),
    centre,
    ...half(heading + Math.PI + between(random, -0.6, 0.6)),
  ];
  return shaky(random, sampled(corners, 6), 3);
}

/** The same line in two strokes, which meet roughly and are drawn in either direction. */
export function inTwoStrokes(random: Random, line: readonly Point[]): Point[][] {
  const middle = Math.round(line.length * between(random, 0.4, 0.6));
  const [aside, overlap] = [between(random, -8, 8), pick(random, [-2, 0, 3])];
  const second = line.slice(middle - overlap).map(([x, y]): Point => [x + aside, y - aside]);
  return [line.slice(0, middle), second].map((stroke) => (random() < 0.5 ? stroke : stroke.reverse()));
}

/** Draws strokes as the page does, until one is more than an unfinished line. */
export function readInTurn(map: SheetMap, strokes: readonly Point[][], zoom = 1): DrawingResult {
  let lines: Point[][] = [];
  for (const stroke of strokes) {
    const { line, rest } = joinStrokes(lines, stroke, { zoom, countries: map.countries });
    const read = readDrawing(map, line, { zoom, dividing: true });
    if (read.ok || read.code !== 'unfinished') return read;
    lines = [...rest, line];
  }
  return { ok: false, code: 'unfinished' };
}

/** What went wrong with a line that was meant to pass by a country's letter and divide it, if anything did. */
export function miscut(map: SheetMap, target: number, strokes: readonly Point[][]): string | null {
  const read = readInTurn(map, strokes);
  if (!read.ok) return read.code;
  const { country, cut } = read.value;
  if (!cut) return 'added at sea';
  if (cut.from !== target) return 'another country';
  const { centre } = map.countries[target]!;
  return [country, cut.rest].every((part) => countryAt([part], centre, 20) === 0) ? null : 'another place';
}
