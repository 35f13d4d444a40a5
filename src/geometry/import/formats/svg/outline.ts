import svgpath from 'svgpath';
import { clamp } from '../../../../base/arithmetic';
import type { Point } from '../../../map';
import { along } from '../../../plane';
import { countOf, type Allowance } from '../allowance';
import { SVG } from '../../tolerances';
import type { XmlElement } from '../xml';
import { withShortRuns } from './runs';

/** As in SVG's `matrix(…)`. */
export type Matrix = number[];

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Pixels in each unit. */
const UNITS: Record<string, number> = { mm: 96 / 25.4, cm: 96 / 2.54, in: 96, pt: 4 / 3, pc: 16 };

/** `whole` is what a percentage is of. */
export function lengthOf(text = '', whole = 0): number {
  const unit = text.trimEnd().endsWith('%') ? whole / 100 : (UNITS[text.trimEnd().slice(-2)] ?? 1);
  return parseFloat(text) * unit || 0;
}

/** The matrix for what lies within `transform`. */
export function within(outer: Matrix, transform: string): Matrix {
  if (transform === '') return outer;
  const corners: number[] = [];
  svgpath('M0 0L1 0L0 1')
    .transform(transform)
    .matrix(outer)
    .iterate(([, x, y]) => void corners.push(x!, y!));
  const [e, f, a, b, c, d] = corners as [number, number, number, number, number, number];
  return [a - e, b - f, c - e, d - f, e, f];
}

/** Any shape as path data, or null for an element that is none. Rounded corners are ignored. */
export function pathOf({ tagName, attributes }: XmlElement, page: Size): string | null {
  const across = (name: string): number => lengthOf(attributes[name], page.width);
  const down = (name: string): number => lengthOf(attributes[name], page.height);
  switch (tagName) {
    case 'path':
      return attributes.d ?? '';
    case 'line':
      return '';
    case 'polygon':
    case 'polyline':
      return attributes.points?.trim() ? `M${attributes.points}${tagName === 'polygon' ? 'Z' : ''}` : '';
    case 'rect':
      return `M${across('x')} ${down('y')}h${across('width')}v${down('height')}h${-across('width')}Z`;
    case 'circle':
    case 'ellipse': {
      const [rx, ry] = [across('r') || across('rx'), across('r') || down('ry')];
      const half = (side: number): string => `A${rx} ${ry} 0 0 0 ${across('cx') + side * rx} ${down('cy')}`;
      return `M${across('cx') - rx} ${down('cy')}${half(1)}${half(-1)}Z`;
    }
    default:
      return null;
  }
}

/** Even steps give the same points from either end, so two countries that share a curve share its points. */
function flattened(controls: readonly Point[], tolerance: number): Point[] {
  const bends = controls.slice(2).map(([x, y], at) => {
    const [before, middle] = [controls[at]!, controls[at + 1]!];
    return Math.hypot(before[0] - 2 * middle[0] + x, before[1] - 2 * middle[1] + y);
  });
  const steps = clamp(Math.ceil(Math.sqrt((0.75 * Math.max(...bends)) / tolerance)) || 1, 1, SVG.curveSteps);
  const pointAt = (points: readonly Point[], share: number): Point =>
    points.length === 1
      ? points[0]!
      : pointAt(
          points.slice(1).map((point, at) => along(points[at]!, point, share)),
          share,
        );
  const inner = Array.from({ length: steps - 1 }, (_, step) => pointAt(controls, (step + 1) / steps));
  return [...inner, controls.at(-1)!];
}

/** The subpaths of a path, or null if it is damaged. One that the path closes ends on its first point. */
export function linesOf(
  path: string,
  matrix: Matrix,
  tolerance: number,
  allowance: Allowance,
): Point[][] | null {
  // A segment has a letter or numbers of its own, and an arc becomes up to four curves.
  const numbers = countOf(/\d+\.?\d*|\.\d+/g, path) * (/a/i.test(path) ? 2 : 1);
  allowance.segments((countOf(/[a-df-z]/gi, path) + numbers) / 2 + 2 * countOf(/z/gi, path));
  const parsed = svgpath(withShortRuns(path));
  if ((parsed as { err?: string }).err) return null;
  const [a, b, c, d, e, f] = matrix as [number, number, number, number, number, number];
  const placed = (x: number, y: number): Point => [a * x + c * y + e, b * x + d * y + f];
  const lines: Point[][] = [];
  let line: Point[] = [];
  parsed
    .abs()
    .unshort()
    .unarc()
    .iterate(([command, ...numbers], _, x, y) => {
      if (command === 'M' || line.length === 0) lines.push((line = command === 'M' ? [] : [placed(x, y)]));
      const ends = command === 'H' ? [numbers[0]!, y] : command === 'V' ? [x, numbers[0]!] : numbers;
      const points: Point[] = [];
      for (let at = 0; at < ends.length; at += 2) points.push(placed(ends[at]!, ends[at + 1]!));
      const added =
        command === 'Z'
          ? [line[0]!]
          : points.length > 1
            ? flattened([placed(x, y), ...points], tolerance)
            : points;
      allowance.points(added.length);
      line.push(...added);
      if (command === 'Z') line = [];
    });
  return lines;
}
