import { clamp } from '../base/arithmetic';
import { crossingsOf, lengthOf, simplified, spanOf, type Line } from './line';
import type { Point } from './map';
import { distance } from './plane';
import { FAR_AWAY, MAX_CORNERS, MAX_CROSSINGS, OF_SPAN, SPARSE_CORNERS, type Finger } from './tolerances';

/** A stroke without its wobble, and what every later step wants to know of it. */
export interface Ink {
  readonly line: Line;
  readonly span: number;
  readonly length: number;
  /** Infinite for a line with too many corners to count them. */
  readonly crossings: number;
  readonly scribbled: boolean;
  /** So fast that only a few points of it were reported. It is thinner than what was drawn. */
  readonly sparse: boolean;
}

export function inkOf(stroke: Line, finger: Finger): Ink {
  const line = tidied(stroke, finger);
  const span = spanOf(line);
  const length = lengthOf(line);
  const scribbled = length > OF_SPAN.scribbleLength * span;
  const crossings = line.length > MAX_CORNERS ? Infinity : crossingsOf(line, MAX_CROSSINGS);
  const leaps = (point: Point, index: number): boolean =>
    index > 0 && distance(stroke[index - 1]!, point) > OF_SPAN.leap * span;
  const sparse = line.length <= SPARSE_CORNERS && stroke.some(leaps);
  return { line, span, length, scribbled, crossings, sparse };
}

/** The corners of a stroke. A noisy one is smoothed harder, but never out of its shape. */
export function tidied(stroke: Line, finger: Finger): Point[] {
  const finite = stroke.filter((point) => Number.isFinite(point[0]) && Number.isFinite(point[1]));
  let line = finite.map((point): Point => [pulledIn(point[0]), pulledIn(point[1])]);
  let tolerance = finger.wobble;
  do {
    line = simplified(thinned(line, 2 * tolerance), tolerance);
    tolerance *= 2;
  } while (line.length > MAX_CORNERS && tolerance < finger.reach / 2);
  return line;
}

function pulledIn(coordinate: number): number {
  return clamp(coordinate, -FAR_AWAY, FAR_AWAY);
}

function thinned(line: Line, spacing: number): Point[] {
  const kept: Point[] = [];
  line.forEach((point, index) => {
    if (index === 0 || index === line.length - 1 || distance(point, kept.at(-1)!) >= spacing)
      kept.push(point);
  });
  return kept;
}
