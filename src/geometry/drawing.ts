import { accept, refuse, type Outcome } from '../base/outcome';
import type { Addition } from './changes';
import { divisionBy, passagesOf, totalOf, type Division } from './divide';
import { additionOf } from './inherit';
import type { Ink } from './ink';
import { gapOf } from './line';
import { SHEET, type Country, type Point, type SheetMap } from './map';
import { distance } from './plane';
import { sizeOf } from './region';
import { refused, type StrokeRefusal } from './result';
import { hasRoom } from './room';
import { closestBetween, lengthBeside, stretchesOf, stretchesRound } from './stretches';
import { legibleInk, readInk, worded } from './stroke';
import { CUT, fingerAt, OF_SPAN, TOUCH, type Finger } from './tolerances';

export interface DrawingOptions {
  /** 1 with the whole sheet on a tablet. */
  readonly zoom?: number;
  /** The house rules of these names. */
  readonly dividing?: boolean;
  readonly seaLanes?: boolean;
}

export type DrawingResult = Outcome<Addition, StrokeRefusal>;

/** Reads a stroke as one player's attempt at a country. */
export function readDrawing(map: SheetMap, stroke: readonly Point[], options: DrawingOptions): DrawingResult {
  const { countries } = map;
  const finger = fingerAt(options.zoom);
  const ink = legibleInk(countries, stroke, finger);
  if (typeof ink === 'string') return refuse(ink);

  const passages = options.dividing ? passagesOf(countries, ink.line) : [];
  const cut = passages.length > 0 ? divisionBy(passages, ink, finger) : null;
  const division = typeof cut === 'string' ? null : cut;
  const afloat = ink.length - totalOf(passages);
  // Reading the sea costs most, so it is left unread where it could not win.
  const isInland = division
    ? !division.isLoop && CUT.arcWeight * afloat < division.passage.length
    : cut === 'unfinished' && afloat < TOUCH && gapOf(ink.line) > OF_SPAN.sloppyGap * ink.span;
  const atSea = isInland ? refused('unfinished') : readInk(countries, ink, finger);
  if (division && (!atSea.ok || outweighs(division, atSea.country, ink, finger)))
    return accept(additionOf(map, division, finger));
  if (atSea.ok) return accept({ country: atSea.country, neighbours: atSea.neighbours });

  const island = options.seaLanes && atSea.code === 'detached' && readInk(countries, ink, finger, true);
  if (island && island.ok)
    return accept({ country: island.country, neighbours: [], lanes: [nearestTo(island.country, countries)] });
  const isAshore = afloat < ink.length / 2 || atSea.code === 'unfinished';
  const code = typeof cut === 'string' && isAshore ? cut : atSea.code;
  return refuse(worded(code, ink, () => hasRoom(countries, options)));
}

/** A stroke both divides a country and encloses sea. Was the sea only caught on the way? */
function outweighs({ passage, halves, isLoop }: Division, sea: Country, ink: Ink, finger: Finger): boolean {
  if (isLoop) {
    const isSlip = sea.radius < CUT.slip * finger.reach || passage.length > ink.length - TOUCH;
    return isSlip && sizeOf(sea.polygons) < CUT.caughtSea * sizeOf([halves[0]]);
  }
  const isStraight = ink.length < CUT.straight * gapOf(ink.line);
  // A straight line that runs on to the edge of the sheet has only overshot.
  const isBay = [ink.line[0]!, ink.line.at(-1)!].every((end) => !isAtEdge(end, finger));
  if (isStraight && !isBay) return true;
  const enough = passage.length / (isStraight ? 1 : CUT.arcWeight);
  return lengthBeside(stretchesOf([[ink.line]]), stretchesRound(sea), finger.neck, enough) < enough;
}

const isAtEdge = ([x, y]: Point, { edgeReach }: Finger): boolean =>
  Math.min(x, y, SHEET.width - x, SHEET.height - y) <= edgeReach;

function nearestTo(island: Country, countries: readonly Country[]): number {
  const gaps = countries.map((other) =>
    distance(...closestBetween(stretchesRound(island), stretchesRound(other))),
  );
  return gaps.indexOf(Math.min(...gaps));
}
