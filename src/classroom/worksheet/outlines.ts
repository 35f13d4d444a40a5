import { laneLine } from '../../geometry/lane';
import type { SheetMap } from '../../geometry/map';
import type { Pdf } from '../../print/document';
import { line, PEN, shape } from '../../print/lines';

const LANE_DASHES = [1.2, 1.2];
/** Millimetres: three dashes, however narrow the strait. */
const SHORTEST_LANE = 6;

/** Draws a map that has been scaled to the page. */
export function drawOutlines(pdf: Pdf, { countries, seaLanes }: SheetMap, pen: number): void {
  for (const { polygons } of countries) shape(pdf, polygons.flat(), pen);
  for (const lane of seaLanes) line(pdf, laneLine(countries, lane, SHORTEST_LANE), PEN.plain, LANE_DASHES);
}
