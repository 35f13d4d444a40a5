import type { Ring } from '../geometry/map';
import { boxOf } from '../geometry/plane';
import type { Pdf } from './document';
import { PEN, trace } from './lines';
import type { Frame } from './sizes';

export type Hatching = 'stripes' | 'dots' | 'squares';

/** Open enough not to turn into a grey, which a copier would blotch or lose. */
const SPACING = { stripes: 2.3, dots: 2, squares: 5 };
const WINDOW_CORNER = 1.6;
const DOT_WIDTH = 0.6;
/** Not every PDF reader draws a line of no length. */
const DOT_LENGTH = 0.01;

function* steps(from: number, to: number, step: number): Generator<number> {
  for (let at = from; at <= to + 1e-6; at += step) yield at;
}

/**
 * Fills a shape with black lines. They are real strokes, since printers turn pattern fills into halftones. `window`
 * is left clear to write in; painting it white instead could wipe out a border.
 */
export function hatch(pdf: Pdf, rings: readonly Ring[], hatching: Hatching, window?: Frame): void {
  const { left, top, right, bottom } = boxOf(rings.flat());
  const step = SPACING[hatching];
  const stroke = (x: number, y: number, dx: number, dy: number): unknown =>
    pdf.moveTo(x, y).lineTo(x + dx, y + dy);
  pdf.saveGraphicsState();
  rings.forEach((ring) => trace(pdf, ring));
  pdf.clip('evenodd').discardPath();
  if (window) {
    const { x, y, width, height } = window;
    pdf
      .rect(left, top, right - left, bottom - top, null)
      .roundedRect(x, y, width, height, WINDOW_CORNER, WINDOW_CORNER, null);
    pdf.clip('evenodd').discardPath();
  }
  pdf.setLineWidth(hatching === 'dots' ? DOT_WIDTH : PEN.fine);
  const height = bottom - top;
  if (hatching === 'stripes')
    for (const x of steps(left - height, right, step)) stroke(x, bottom, height, -height);
  if (hatching === 'dots') {
    [...steps(top + step / 4, bottom, step * 0.87)].forEach((y, row) => {
      for (const x of steps(left + ((row % 2) * step) / 2, right, step)) stroke(x, y, DOT_LENGTH, 0);
    });
  }
  if (hatching === 'squares') {
    // Dotted, so that a pencil line stands out against them.
    pdf.setLineDashPattern([DOT_LENGTH, step / 6 - DOT_LENGTH], 0).setLineWidth(PEN.fine * 1.4);
    for (const x of steps(left, right, step)) stroke(x, top, 0, height);
    for (const y of steps(top, bottom, step)) stroke(left, y, right - left, 0);
  }
  pdf.stroke();
  pdf.restoreGraphicsState();
}
