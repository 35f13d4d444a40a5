import type { Ink } from './ink';
import { gapOf, headOf, type Line } from './line';
import { SHEET, type Country, type Point } from './map';
import { nearestLand } from './picking';
import { along, distance } from './plane';
import { OF_SPAN, TRACING_SHARE, type Finger } from './tolerances';

/** Places along a line at which it is compared with the coast. */
const STATIONS = 20;

/** A short line from each end of a stroke to the coast or the sheet's edge, for the ends that reach one. */
export function linksToShore(countries: readonly Country[], line: Line, finger: Finger): Line[] {
  return [line, line.toReversed()].flatMap((fromEnd) => {
    const shore = shoreAt(countries, fromEnd[0]!, finger) ?? coastAhead(countries, fromEnd, finger);
    return shore ? [[fromEnd[0]!, shore]] : [];
  });
}

function shoreAt(countries: readonly Country[], end: Point, finger: Finger): Point | null {
  const [x, y] = end;
  const edges: [away: number, point: Point][] = [
    [x, [0, y]],
    [y, [x, 0]],
    [SHEET.width - x, [SHEET.width, y]],
    [SHEET.height - y, [x, SHEET.height]],
  ];
  const [toEdge, edge] = edges.sort((a, b) => a[0] - b[0])[0]!;
  if (toEdge <= 0) return end;
  const land = nearestLand(countries, end, finger.reach);
  // An end near both land and the sheet's edge was more likely aimed at the land, unless it is almost on the edge.
  if (land && (land.away <= toEdge || toEdge > finger.gap)) return land.point;
  return toEdge <= finger.edgeReach ? edge : null;
}

/** A pencil that was heading for the coast when it was lifted is forgiven a wider gap. */
function coastAhead(countries: readonly Country[], fromEnd: Line, finger: Finger): Point | null {
  const end = fromEnd[0]!;
  const behind = headOf(fromEnd, finger.reach).at(-1)!;
  const ahead = along(end, behind, -finger.followThrough / (distance(end, behind) || 1));
  return nearestLand(countries, ahead, finger.reach)?.point ?? null;
}

/** A stroke that runs along the coast is meant as a whole loop, even if its ends do not meet. */
export function tracesCoast(countries: readonly Country[], ink: Ink, finger: Finger): boolean {
  if (gapOf(ink.line) > OF_SPAN.tracedGap * ink.span) return false;
  let ashore = 0;
  for (let station = 0.5; station < STATIONS; station++) {
    const point = headOf(ink.line, (ink.length * station) / STATIONS).at(-1)!;
    if (nearestLand(countries, point, finger.gap)) ashore++;
  }
  return ashore >= TRACING_SHARE * STATIONS;
}
