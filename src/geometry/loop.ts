import type { Ink } from './ink';
import { gapOf, headOf, nearestOnLine, simplified, type Line } from './line';
import { distance, nearestOnSegment } from './plane';
import { areaOf, fencedBy, fencedByThickLine, underChord, type Region } from './region';
import { OF_AREA, OF_SPAN, type Finger } from './tolerances';

/** What a stroke encloses if it crosses itself or its ends come back to it; otherwise null. */
export function closedLoop(ink: Ink, finger: Finger): Region | null {
  const reach = Math.min(finger.reach, OF_SPAN.meetingGap * ink.span);
  const links = linksOf(ink).filter((link) => gapOf(link) <= reach);
  if (ink.crossings === 0 && links.length === 0) return null;
  const enough = OF_AREA.closed * areaOf(ink.crossings > 0 ? chorded(ink) : underChord(ink.line));
  // A line that has crossed itself is first tried without links from its ends, which would add a bump.
  for (const attempt of ink.crossings > 0 ? [[], links] : [links]) {
    const region = fencedBy([ink.line, ...attempt]);
    if (areaOf(region) >= enough && hasBody(ink, region)) return region;
  }
  return null;
}

/** What a stroke encloses once a wide gap is closed for it, unless the gap looks like more to come. */
export function sloppyLoop(ink: Ink): Region | null {
  if (awaitsSide(ink)) return null;
  const direct = chorded(ink);
  const linkedWithin = (share: number): Region =>
    fencedBy([ink.line, ...linksOf(ink).filter((link) => gapOf(link) <= share * ink.span)]);
  if (gapOf(ink.line) <= OF_SPAN.sloppyGap * ink.span) {
    const linked = linkedWithin(OF_SPAN.sloppyGap);
    return areaOf(linked) > areaOf(direct) ? linked : direct;
  }
  if (ink.scribbled) return null;
  // The ends are far apart, but the line may have doubled back, and all but met itself on the way.
  const readings = [
    linkedWithin(OF_SPAN.meetingGap),
    fencedByThickLine(ink.line, OF_SPAN.nearMiss * ink.span),
  ];
  const enough = OF_AREA.closed * areaOf(direct);
  return readings.find((region) => areaOf(region) >= enough && hasBody(ink, region)) ?? null;
}

function chorded({ line }: Ink): Region {
  return fencedBy([line, [line[0]!, line.at(-1)!]]);
}

/** Whether the region is wider than the line's own width and wobble. */
function hasBody(ink: Ink, region: Region): boolean {
  return areaOf(region) > OF_SPAN.thinnestLoop * ink.span * ink.span;
}

/** From each end to the nearest point of the far half: an overshoot often spirals without crossing. */
function linksOf({ line, length }: Ink): Line[] {
  const backwards = line.toReversed();
  return [
    [line[0]!, nearestOnLine(line[0]!, headOf(backwards, length / 2))],
    [backwards[0]!, nearestOnLine(backwards[0]!, headOf(line, length / 2))],
  ];
}

/** Two sides of a triangle, or three of a box. A sloppy loop curves, or has begun its last side. */
function awaitsSide({ line, span }: Ink): boolean {
  const tolerance = OF_SPAN.straightSide * span;
  // Simplifying may split a side that is parallel to the gap anywhere along it, so bends are checked again.
  const corners = simplified(line, tolerance);
  const bends = corners.slice(1, -1).filter((corner, index) => {
    return distance(corner, nearestOnSegment(corner, corners[index]!, corners[index + 2]!)) > tolerance;
  });
  return bends.length <= 2 && gapOf(line) >= OF_SPAN.missingSide * span;
}
