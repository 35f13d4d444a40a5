import svgpath from 'svgpath';
import type { Pdf } from '../../../../print/document';
import { PEN } from '../../../../print/lines';
import type { Frame } from '../../../../print/sizes';
import { DRAWINGS } from '../drawings';
import { SIDE } from '../drawings/drawing';

/** Millimetres between the strokes of the shading, as a share of the drawing's side and at the least. */
const SHADING = { share: 0.045, least: 0.8 };

/** Adds SVG path data to the present path, in the largest square at the middle of the frame. PDF has only cubic curves. */
export function tracePath(pdf: Pdf, data: string, { x, y, width, height }: Frame): void {
  const side = Math.min(width, height);
  svgpath(data)
    .unarc()
    .unshort()
    .abs()
    .scale(side / SIDE)
    .translate(x + (width - side) / 2, y + (height - side) / 2)
    .iterate((segment, _, fromX, fromY) => {
      const [command, a, b, c, d, e, f] = segment as unknown as [string, ...Six];
      if (command === 'M') pdf.moveTo(a, b);
      else if (command === 'L') pdf.lineTo(a, b);
      else if (command === 'H') pdf.lineTo(a, fromY);
      else if (command === 'V') pdf.lineTo(fromX, a);
      else if (command === 'C') pdf.curveTo(a, b, c, d, e, f);
      else if (command === 'Q')
        pdf.curveTo((fromX + 2 * a) / 3, (fromY + 2 * b) / 3, (c + 2 * a) / 3, (d + 2 * b) / 3, c, d);
      else pdf.close();
    });
}

type Six = [number, number, number, number, number, number];

/** One of the drawings in black, with real strokes for its shading, since a grey would blotch on a copier. */
export function sketch(pdf: Pdf, id: string, frame: Frame): void {
  const [lines, shaded = ''] = DRAWINGS[id]!;
  const { x, y, width, height } = frame;
  const side = Math.min(width, height);
  if (shaded) {
    pdf.saveGraphicsState();
    tracePath(pdf, shaded, frame);
    pdf.clip().discardPath().setLineWidth(PEN.fine);
    const step = Math.max(SHADING.least, side * SHADING.share);
    for (let left = x - height; left < x + width; left += step)
      pdf.moveTo(left, y + height).lineTo(left + height, y);
    pdf.stroke().restoreGraphicsState();
  }
  pdf.setLineWidth(PEN.fine + side * 0.016);
  tracePath(pdf, lines + shaded, frame);
  pdf.stroke();
}
