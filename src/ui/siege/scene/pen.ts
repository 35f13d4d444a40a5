import { clamp } from '../../../base/arithmetic';
import type { Vector } from '../../../game/siege/field';
import { INK } from '../../kit/pencils';
import { depthOf, NEAR, project, projectClipped, scaleAt, type Camera, type Spot } from './camera';
import { hullOf } from './outline';
import { plus, type Box } from './space';

/** Something that stands on the table. It is painted after whatever its box hides. */
export interface Thing {
  readonly box: Box;
  paint(pen: Pen): void;
}

/** A part of a small thing, and the point that stands for its depth. */
export type Part = readonly [at: Vector, paint: () => void];

export const WOOD = '#e6c48f';
export const IRON = '#5d6168';
export const FIRE = '#f0762b';

/** Centimetres. Ink is thinner in the distance, but neither vanishes nor turns into a brush. */
const INK_WIDTH = 0.085;

/** Draws things on the table as ink on the screen. */
export class Pen {
  ink: string = INK.graphite;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: Camera,
    /** Grows with the screen. */
    readonly unit: number,
  ) {}

  widthAt(point: Vector): number {
    return clamp(scaleAt(this.camera, point) * INK_WIDTH, 0.6, 2.1 * this.unit);
  }

  sees(point: Vector): boolean {
    return depthOf(this.camera, point) > NEAR;
  }

  /** Round ends and corners are much the slower to draw, and show only on thick lines. */
  nib(shape: 'round' | 'square'): void {
    this.context.lineCap = shape === 'round' ? 'round' : 'butt';
    this.context.lineJoin = shape === 'round' ? 'round' : 'bevel';
  }

  /** Adds to the current path. */
  trace(spots: readonly Spot[], isClosed = true): void {
    spots.forEach(([x, y], index) => (index === 0 ? this.context.moveTo(x, y) : this.context.lineTo(x, y)));
    if (isClosed && spots.length > 0) this.context.closePath();
  }

  /** Fills and strokes the current path, or `path`. */
  finish(fill: string | null, width: number, ink = this.ink, path?: Path2D): void {
    const { context } = this;
    if (fill) {
      context.fillStyle = fill;
      if (path) context.fill(path);
      else context.fill();
    }
    if (width === 0) return;
    context.strokeStyle = ink;
    context.lineWidth = width;
    if (path) context.stroke(path);
    else context.stroke();
  }

  polygon(
    points: readonly Vector[],
    fill: string | null,
    width = this.widthAt(points[0]!),
    ink = this.ink,
  ): void {
    this.context.beginPath();
    this.trace(projectClipped(this.camera, points));
    this.finish(fill, width, ink);
  }

  /** The outline of a rounded, convex body through `points`. */
  blob(
    points: readonly Vector[],
    fill: string | null,
    width = this.widthAt(points[0]!),
    ink = this.ink,
  ): void {
    this.context.beginPath();
    this.trace(
      hullOf(points.filter((point) => this.sees(point)).map((point) => project(this.camera, point))),
    );
    this.finish(fill, width, ink);
  }

  line(points: readonly Vector[], width = this.widthAt(points[0]!), ink = this.ink): void {
    this.context.beginPath();
    this.trace(projectClipped(this.camera, points, false), false);
    this.finish(null, width, ink);
  }

  /** An outlined stick, `thickness` centimetres across. */
  rod(points: readonly Vector[], thickness: number, fill: string): void {
    const across = thickness * scaleAt(this.camera, points[0]!);
    const edge = this.widthAt(points[0]!);
    this.nib('round');
    this.line(points, across + edge);
    this.finish(null, Math.max(0, across - edge), fill);
    this.nib('square');
  }

  disc(at: Vector, radius: number, fill: string | null, width = this.widthAt(at), ink = this.ink): void {
    if (!this.sees(at)) return;
    this.context.beginPath();
    this.context.arc(...project(this.camera, at), radius * scaleAt(this.camera, at), 0, 2 * Math.PI);
    this.finish(fill, width, ink);
  }

  /** Lets `draw` work flat on a small surface at `at`, where one step in x is `across` and one in y is `down`. */
  flat(at: Vector, across: Vector, down: Vector, draw: () => void): void {
    if (!this.sees(at)) return;
    const [x, y] = project(this.camera, at);
    const [a, b] = project(this.camera, plus(at, across));
    const [c, d] = project(this.camera, plus(at, down));
    this.apart(() => {
      this.nib('round');
      this.context.transform(a - x, b - y, c - x, d - y, x, y);
      draw();
    });
  }

  /** Lets `draw` work facing the eye, in centimetres round `at`, turned by `angle`. It is given the ink's width. */
  sprite(at: Vector, angle: number, draw: (width: number) => void): void {
    if (!this.sees(at)) return;
    const scale = scaleAt(this.camera, at);
    this.apart(() => {
      this.context.translate(...project(this.camera, at));
      this.nib('round');
      this.context.rotate(angle);
      this.context.scale(scale, scale);
      draw(this.widthAt(at) / scale);
    });
  }

  /** Draws an SVG path. */
  doodle(path: string, fill: string | null, width: number, ink = this.ink): void {
    if (!doodles.has(path)) doodles.set(path, new Path2D(path));
    this.finish(fill, width, ink, doodles.get(path));
  }

  parts(parts: readonly Part[]): void {
    const depth = ([at]: Part): number => depthOf(this.camera, at);
    for (const [, paint] of parts.toSorted((a, b) => depth(b) - depth(a))) paint();
  }

  /** Whatever `draw` changes about the pen is undone after it. */
  apart(draw: () => void): void {
    const { ink } = this;
    this.context.save();
    draw();
    this.context.restore();
    this.ink = ink;
  }
}

const doodles = new Map<string, Path2D>();
