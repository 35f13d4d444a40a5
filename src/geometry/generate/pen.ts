import type { Random } from '../../base/random';
import { SHEET, type Point } from '../map';
import { along, boxOf, nearestOnSegment } from '../plane';
import { squaredDistance } from './honeycomb';
import { warp } from './noise';

/** How the paper is bent under the pen, in sides: a slow drift, a wobble and a tremble. */
const BENDS = [
  { spacing: 0.62, depth: 0.06 },
  { spacing: 1.7, depth: 0.2 },
  { spacing: 5.5, depth: 0.85 },
] as const;
/** Sea left round the map, in sheet units. */
const MARGIN = 36;
/** How much more a map may be stretched one way than the other to fill the sheet. */
const MAX_STRETCH = 1.3;
/** The distance between points of a curve before it is thinned, in sheet units. */
const SAMPLE_SPACING = 9;
const LEAST_SAMPLES_A_SIDE = 3;
/** A point this close to the line between its neighbours is dropped, in sheet units. */
const FLAT = 0.35;
const STEPS_PER_UNIT = 10;

/** Draws a hand-made curve for each line of corners, keeping ends together, and fits them to the sheet. */
export function penned(random: Random, lines: readonly (readonly Point[])[]): Point[][] {
  const bends = BENDS.map((bend) => warp(random, bend));
  const bent = (point: Point): Point => bends.reduce((moved, bend) => bend(moved), point);
  const samples = Math.max(LEAST_SAMPLES_A_SIDE, Math.round(fitOf(lines).scale / SAMPLE_SPACING));
  const curves = lines.map((line) => curveAlong(line, samples).map(bent));
  const { place } = fitOf(curves);
  return curves.map((curve) => thinned(curve.map(place)).map(toTenths));
}

export function toTenths(point: Point): Point {
  return [
    Math.round(point[0] * STEPS_PER_UNIT) / STEPS_PER_UNIT,
    Math.round(point[1] * STEPS_PER_UNIT) / STEPS_PER_UNIT,
  ];
}

/** Rounds each corner with a parabola between the middles of its two sides. */
function curveAlong(line: readonly Point[], samples: number): Point[] {
  const last = line.length - 1;
  const curve = [line[0]!];
  const parabola = (from: Point, corner: Point, to: Point, steps: number): void => {
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      curve.push(along(along(from, corner, share), along(corner, to, share), share));
    }
  };
  const middle = (side: number): Point => along(line[side]!, line[side + 1]!, 0.5);
  const half = Math.round(samples / 2);
  parabola(line[0]!, along(line[0]!, middle(0), 0.5), middle(0), half);
  for (let corner = 1; corner < last; corner++)
    parabola(middle(corner - 1), line[corner]!, middle(corner), samples);
  parabola(middle(last - 1), along(middle(last - 1), line[last]!, 0.5), line[last]!, half);
  // Three lines meet here, and must do so to the last bit.
  curve[curve.length - 1] = line[last]!;
  return curve;
}

function fitOf(lines: readonly (readonly Point[])[]): { scale: number; place: (point: Point) => Point } {
  const { left, top, right, bottom } = boxOf(lines.flat());
  const widest = (SHEET.width - 2 * MARGIN) / (right - left);
  const tallest = (SHEET.height - 2 * MARGIN) / (bottom - top);
  const across = Math.min(widest, MAX_STRETCH * tallest);
  const down = Math.min(tallest, MAX_STRETCH * widest);
  return {
    scale: Math.min(across, down),
    place: (point) => [
      SHEET.width / 2 + across * (point[0] - (left + right) / 2),
      SHEET.height / 2 + down * (point[1] - (top + bottom) / 2),
    ],
  };
}

/** Not the simplifier that reads strokes: tuning that one must not change the map behind a link. */
function thinned(curve: readonly Point[]): Point[] {
  const kept = [curve[0]!];
  for (let index = 1; index < curve.length - 1; index++) {
    const point = curve[index]!;
    const shortcut = nearestOnSegment(point, kept.at(-1)!, curve[index + 1]!);
    if (squaredDistance(point, shortcut) > FLAT * FLAT) kept.push(point);
  }
  return [...kept, curve.at(-1)!];
}
