import type { SheetMap } from '../../geometry/map';
import type { Pdf } from '../../print/document';
import { line, PEN, shape } from '../../print/lines';

export const LANE_DASHES = [1.2, 1.2];

/** Draws a map that has been scaled to the page. Lanes go first, so that they show only at sea. */
export function drawOutlines(pdf: Pdf, { countries, seaLanes }: SheetMap, pen: number): void {
  for (const [a, b] of seaLanes)
    line(pdf, [countries[a]!.centre, countries[b]!.centre], PEN.plain, LANE_DASHES);
  for (const { polygons } of countries) shape(pdf, polygons.flat(), pen);
}
