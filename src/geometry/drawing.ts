import type { Addition } from './changes';
import { divisionBy, passagesOf, type Division, type Passage } from './divide';
import { additionOf } from './inherit';
import type { Ink } from './ink';
import { gapOf } from './line';
import type { Country, Point, SheetMap } from './map';
import { distance } from './plane';
import type { StrokeRefusal, StrokeResult } from './result';
import { hasRoom } from './room';
import { closestBetween, lengthBeside, stretchesOf, stretchesRound } from './stretches';
import { legibleInk, readInk, worded } from './stroke';
import { CUT, fingerAt, type Finger } from './tolerances';

export interface DrawingOptions {
  /** 1 with the whole sheet on a tablet. */
  readonly zoom?: number;
  /** The house rules of these names. */
  readonly dividing?: boolean;
  readonly seaLanes?: boolean;
}

export type DrawingResult = { ok: true; value: Addition } | { ok: false; code: StrokeRefusal };

/** Reads a stroke as one player's attempt at a country. */
export function readDrawing(map: SheetMap, stroke: readonly Point[], options: DrawingOptions): DrawingResult {
  const { countries } = map;
  const finger = fingerAt(options.zoom);
  const ink = legibleInk(countries, stroke, finger);
  if (typeof ink === 'string') return { ok: false, code: ink };

  const passages = options.dividing ? passagesOf(countries, ink.line) : [];
  const ashore = passages.reduce((sum, { length }) => sum + length, 0);
  let known: Division | StrokeRefusal | undefined;
  const division = (): Division | StrokeRefusal => (known ??= divisionBy(passages, ink, finger));
  // Reading the sea costs most, so it is left unread where it could not win.
  const isInland = ashore > 0 && CUT.arcWeight * (ink.length - ashore) < passages[0]!.length;
  const plain = isInland && division();
  if (typeof plain === 'object' && !plain.isLoop) return { ok: true, value: additionOf(map, plain, finger) };

  const atSea = readInk(countries, ink, finger);
  const cut = passages.length > 0 && outweighs(passages[0]!, atSea, ink, finger) && division();
  if (typeof cut === 'object' && (!atSea.ok || (!cut.isLoop && outweighs(cut.passage, atSea, ink, finger))))
    return { ok: true, value: additionOf(map, cut, finger) };
  if (atSea.ok) return { ok: true, value: { country: atSea.country, neighbours: atSea.neighbours } };

  const island = options.seaLanes && atSea.code === 'detached' && readInk(countries, ink, finger, true);
  if (island && island.ok) {
    const lanes = [nearestTo(island.country, countries)];
    return { ok: true, value: { country: island.country, neighbours: [], lanes } };
  }
  const code =
    typeof cut === 'string' && (ashore > ink.length / 2 || atSea.code === 'unfinished') ? cut : atSea.code;
  return { ok: false, code: worded(code, ink, () => hasRoom(countries, options)) };
}

/** Is a stroke more of a line across this country than an arc round the sea that it also encloses? */
function outweighs(passage: Passage, atSea: StrokeResult, ink: Ink, finger: Finger): boolean {
  if (!atSea.ok) return true;
  const [sea] = atSea.country.polygons;
  const outline = stretchesOf([sea!]);
  const isStraight = ink.length < CUT.straight * gapOf(ink.line);
  const enough = (isStraight ? passage.length : passage.length / CUT.arcWeight) + finger.gap;
  return lengthBeside(stretchesOf([[ink.line]]), outline, finger.neck, enough) < enough;
}

function nearestTo(island: Country, countries: readonly Country[]): number {
  const gaps = countries.map((other) =>
    distance(...closestBetween(stretchesRound(island), stretchesRound(other))),
  );
  return gaps.indexOf(Math.min(...gaps));
}
