import { linksToShore } from './coast';
import type { Ink } from './ink';
import { haloesIn, reachesSheetEdge, runsOutOf } from './land';
import { gapOf, spanOf, type Line } from './line';
import type { Country } from './map';
import { boxesMeet, boxOf, sheetAround, type Box } from './plane';
import {
  areaOf,
  boundsOf,
  boxRegion,
  grown,
  minus,
  piecesOf,
  polygonOf,
  underChord,
  wallsOf,
  within,
  type Piece,
  type Region,
} from './region';
import { OF_AREA, OF_SPAN, TOUCH, WALL, type Finger } from './tolerances';

export interface Bay {
  readonly region: Region;
  /** The stroke curves round it, so it is surely what was meant. */
  readonly embraced: boolean;
}

/** One of the pieces that a stroke cuts a sea into. */
interface Water extends Bay {
  readonly open: boolean;
}

/** The sea that a stroke cuts off against the coast or the sheet's edge, if any. */
export function bayBehind(countries: readonly Country[], ink: Ink, finger: Finger): Bay | null {
  const links = linksToShore(countries, ink.line, finger);
  const waters = watersCutOff(countries, ink, links, finger);
  if (waters.length === 0) return null;

  const cutOff = waters.flatMap((water) => water.region);
  const isCurl = links.length < 2 && spanOf(polygonOf(cutOff).flat()) < OF_SPAN.curl * ink.span;
  if (isCurl || runsAlongShore(ink, links, cutOff, finger)) return null;
  // The pieces were cut with the countries' haloes and thin walls. Growing them by as much rejoins them
  // and meets the coast.
  return { region: grown(cutOff, TOUCH + WALL), embraced: waters[0]!.embraced };
}

/** A straight line that keeps its distance from the coast is one side of something, not an arc. */
function runsAlongShore(ink: Ink, links: readonly Line[], cutOff: Region, finger: Finger): boolean {
  const standsOff = links.length === 2 && links.every((link) => gapOf(link) > finger.gap);
  const isStraight = ink.length < (1 + OF_SPAN.straightSide) * gapOf(ink.line);
  return standsOff && isStraight && areaOf(cutOff) < finger.reach * ink.length;
}

/** The largest first. Looks close by, and further only while it cannot tell which side is the bay. */
function watersCutOff(countries: readonly Country[], ink: Ink, links: Line[], finger: Finger): Water[] {
  const walls = wallsOf([ink.line, ...links]);
  const lap = underChord(ink.line);
  let taken: Water[] = [];
  for (const margin of [...OF_SPAN.searchMargins, Infinity]) {
    const view = sheetAround(boxOf(ink.line), margin * ink.span + 2 * finger.reach);
    const seas = seasCut(countries, view, walls, lap);
    taken = seas.flatMap(withoutRemainingSea).sort((a, b) => areaOf(b.region) - areaOf(a.region));
    const isSure = taken[0]?.embraced && areaOf(taken[0].region) > Math.PI * finger.room ** 2;
    if (isSure || seas.every(isSettled)) break;
  }
  return taken;
}

/** Each sea that the walls divide, as its pieces, the largest first. */
function seasCut(countries: readonly Country[], view: Box, walls: Region, lap: Region): Water[][] {
  if (view.left >= view.right || view.top >= view.bottom) return [];
  const waterOf = (region: Piece): Water => {
    const open = runsOutOf(region, view);
    const embraced = !open && areaOf(within(region, lap)) >= OF_AREA.embraced * areaOf(region);
    return { region, open, embraced };
  };
  return piecesOf(minus(boxRegion(view), haloesIn(countries, view)))
    .filter((sea) => boxesMeet(boundsOf(sea), boundsOf(walls)))
    .map((sea) => piecesOf(minus(sea, walls)))
    .filter((pieces) => pieces.length > 1)
    .map((pieces) => pieces.map(waterOf));
}

/** Seeing more of an open piece can only make it larger, so one that is already the largest stays sea. */
function isSettled(waters: readonly Water[]): boolean {
  return waters.slice(1).every((water) => !water.open);
}

/**
 * Drops the piece that stays sea: an open one; else, of those outside the curve, one at the sheet's edge
 * or the largest.
 */
function withoutRemainingSea(waters: readonly Water[]): Water[] {
  if (waters.some((water) => water.open)) return waters.filter((water) => !water.open);
  const outside = waters.filter((water) => !water.embraced);
  const remaining = outside.find((water) => reachesSheetEdge(water.region)) ?? outside[0];
  return waters.filter((water) => water !== remaining);
}
