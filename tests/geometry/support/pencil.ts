import { between, type Random } from '../../../src/base/random';
import type { Country, Point } from '../../../src/geometry/map';
import { along, distance, ringArea } from '../../../src/geometry/plane';
import { readStroke, type StrokeRefusal } from '../../../src/geometry/stroke';

/** Straight lines through corners given as x, y, x, y…, sampled as a pointer would report them. */
export function through(...numbers: number[]): Point[] {
  const corners = numbers.flatMap((x, index): Point[] => (index % 2 ? [] : [[x, numbers[index + 1]!]]));
  return sampled(corners, 6);
}

export function sampled(corners: readonly Point[], spacing: number): Point[] {
  return corners.flatMap((to, index) => {
    const from = corners[index - 1];
    if (!from) return [to];
    const steps = Math.ceil(distance(from, to) / spacing);
    return Array.from({ length: steps }, (_, step) => along(from, to, (step + 1) / steps));
  });
}

export function box(x: number, y: number, width: number, height = width): Point[] {
  return through(x, y, x + width, y, x + width, y + height, x, y + height, x, y);
}

/** Part or all of a circle, clockwise on the sheet from its rightmost point. */
export function circle(x: number, y: number, radius: number, turns = 1, points = 80): Point[] {
  return Array.from({ length: points + 1 }, (_, index) => {
    const angle = (2 * Math.PI * turns * index) / points;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** Turns and scales a line about `from`, and moves that point to `to`. */
export function placed(
  line: readonly Point[],
  from: Point,
  to: Point,
  angle: number,
  scale: number,
): Point[] {
  const [cos, sin] = [scale * Math.cos(angle), scale * Math.sin(angle)];
  return line.map(([x, y]) => [
    to[0] + (x - from[0]) * cos - (y - from[1]) * sin,
    to[1] + (x - from[0]) * sin + (y - from[1]) * cos,
  ]);
}

/** A hand drifts slowly off its line, by up to `drift`, and trembles a little on top. */
export function shaky(random: Random, line: readonly Point[], drift: number): Point[] {
  const wave = (): ((index: number) => number) => {
    const [phase, pace] = [between(random, 0, 7), between(random, 0.05, 0.25)];
    return (index) => drift * (0.85 * Math.sin(phase + pace * index) + between(random, -0.15, 0.15));
  };
  const [across, down] = [wave(), wave()];
  return line.map(([x, y], index) => [x + across(index), y + down(index)]);
}

export interface Drawing {
  countries: Country[];
  /** Each border as "0-1", by the indexes of the strokes. */
  borders: string[];
  outcomes: (StrokeRefusal | 'country')[];
}

export function draw(strokes: readonly (readonly Point[])[], zoom = 1): Drawing {
  const drawing: Drawing = { countries: [], borders: [], outcomes: [] };
  const madeBy: number[] = [];
  strokes.forEach((stroke, index) => {
    const result = readStroke(drawing.countries, stroke, { zoom });
    drawing.outcomes.push(result.ok ? 'country' : result.code);
    if (!result.ok) return;
    drawing.borders.push(...result.neighbours.map((other) => `${madeBy[other]}-${index}`));
    drawing.countries.push(result.country);
    madeBy.push(index);
  });
  return drawing;
}

export function sizeOf({ polygons }: Pick<Country, 'polygons'>): number {
  const rings = polygons.flatMap((polygon) => polygon.map((ring, hole) => (hole ? -1 : 1) * ringArea(ring)));
  return rings.reduce((sum, area) => sum + area, 0);
}
