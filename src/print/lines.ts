import type { Point, Ring } from '../geometry/map';
import type { Pdf } from './document';
import type { Frame } from './sizes';

/** Line widths. The finest still shows in a copy of a copy. */
export const PEN = { fine: 0.2, plain: 0.35, bold: 0.55, heavy: 0.9 } as const;

const [BLACK, WHITE] = [0, 255];

/** Adds to the present path, which the caller then strokes, fills or clips to. */
export function trace(pdf: Pdf, points: readonly Point[]): void {
  points.forEach(([x, y], index) => (index === 0 ? pdf.moveTo(x, y) : pdf.lineTo(x, y)));
}

export function line(
  pdf: Pdf,
  points: readonly Point[],
  pen: number = PEN.plain,
  dashes: number[] = [],
): void {
  pdf.setLineWidth(pen);
  if (dashes.length > 0) pdf.setLineDashPattern(dashes, 0);
  trace(pdf, points);
  pdf.stroke();
  if (dashes.length > 0) pdf.setLineDashPattern([], 0);
}

/** Outlines a shape, and blanks whatever was drawn under it. A ring inside another is a hole. */
export function shape(pdf: Pdf, rings: readonly Ring[], pen: number = PEN.plain): void {
  pdf.setLineWidth(pen).setFillColor(WHITE, WHITE, WHITE);
  rings.forEach((ring) => trace(pdf, ring));
  pdf.fillStrokeEvenOdd();
}

export function box(pdf: Pdf, { x, y, width, height }: Frame, pen: number = PEN.plain, radius = 1.2): void {
  pdf.setLineWidth(pen).roundedRect(x, y, width, height, radius, radius, 'S');
}

/** Clears a patch to write on. */
export function blank(pdf: Pdf, { x, y, width, height }: Frame, radius = 0): void {
  pdf.setFillColor(WHITE, WHITE, WHITE).roundedRect(x, y, width, height, radius, radius, 'F');
}

export function dot(pdf: Pdf, [x, y]: Point, radius: number): void {
  pdf.setFillColor(BLACK, BLACK, BLACK).circle(x, y, radius, 'F');
}

export function ringOf({ x, y, width, height }: Frame): Ring {
  // prettier-ignore
  return [[x, y], [x + width, y], [x + width, y + height], [x, y + height], [x, y]];
}

const ARROW_HEAD = { length: 2.6, angle: 0.5 };

/** It has a white edge, so that it shows over hatching. */
export function arrow(pdf: Pdf, from: Point, to: Point): void {
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const barb = (turn: number): Point => [
    to[0] - ARROW_HEAD.length * Math.cos(heading + turn),
    to[1] - ARROW_HEAD.length * Math.sin(heading + turn),
  ];
  for (const ink of [WHITE, BLACK]) {
    const pen = ink === WHITE ? 2.4 * PEN.heavy : PEN.heavy;
    pdf.setDrawColor(ink, ink, ink);
    line(pdf, [from, to], pen);
    line(pdf, [barb(ARROW_HEAD.angle), to, barb(-ARROW_HEAD.angle)], pen);
  }
}
