import { contactsOf } from './borders';
import type { Ink } from './ink';
import { circleIn, countryFrom } from './label';
import { freePartOf } from './land';
import { spanOf } from './line';
import type { Country } from './map';
import { areaOf, grown, piecesOf, polygonOf, SHEET_REGION, within, type Piece, type Region } from './region';
import { refused, type StrokeResult } from './result';
import { fittedToShore } from './shore';
import { OF_AREA, OF_SPAN, SLENDER_LENGTH, THINNEST_RADIUS, type Finger } from './tolerances';
import { untangled } from './untangle';

/** Pieces tried before giving up. Beyond these, none is what the player had in mind. */
const MAX_PIECES = 4;

export type StrokeKind = 'loop' | 'arc';

/** What one reading of a stroke encloses. */
interface Enclosure {
  readonly region: Region;
  readonly reading: StrokeKind;
  readonly ink: Ink;
  readonly mayBeIsland: boolean;
}

/** Makes a country of the largest piece of an enclosure that is free, roomy and adjoins the map. */
export function claim(countries: readonly Country[], enclosure: Enclosure, finger: Finger): StrokeResult {
  const { region, reading, ink, mayBeIsland } = enclosure;
  const onSheet = within(region, SHEET_REGION);
  if (onSheet.length === 0) return refused('off-sheet');
  const drawnArea = areaOf(onSheet);
  const free = freePartOf(countries, onSheet);
  // A scribble must fill part of its circle, but the part that fell on land or off the sheet is not held against it.
  const blot = smallestBlot(ink) * (areaOf(free) / areaOf(region));

  let refusal: StrokeResult | undefined;
  for (const lobe of lobesOf(free, neckOf(ink, finger))) {
    const isMeant = reading === 'loop' && !ink.sparse && areaOf(lobe) >= OF_AREA.meant * drawnArea;
    if (!isRoomy(lobe, isMeant, finger)) continue;
    if (ink.scribbled && areaOf(lobe) < blot) return refusal ?? refused('scribble');
    const result = settle(countries, lobe, mayBeIsland, finger);
    if (result.ok) return result;
    refusal ??= result;
  }
  return refusal ?? refused(areaOf(free) < (1 - OF_AREA.meant) * drawnArea ? 'on-land' : 'too-small');
}

export const smallestBlot = ({ span }: Ink): number => OF_AREA.blot * Math.PI * (span / 2) ** 2;

export function neckOf({ scribbled, span }: Ink, finger: Finger): number {
  if (scribbled) return Math.min(OF_SPAN.scribbleNeck * span, finger.room);
  return Math.min(OF_SPAN.neck * span, finger.neck);
}

/** Shrinking and regrowing parts the lobes of a figure of eight, and drops tails and slivers. */
export function* lobesOf(free: Region, neck: number): Generator<Piece> {
  for (const core of piecesOf(grown(free, -neck)).slice(0, MAX_PIECES)) {
    const [lobe] = piecesOf(within(grown(core, neck), free));
    if (lobe) yield lobe;
  }
}

/** A slender shape drawn on purpose is welcome; a strip left over from retracing a coast is not. */
export function isRoomy(lobe: Piece, isMeant: boolean, finger: Finger): boolean {
  const polygon = polygonOf(lobe);
  const { radius } = circleIn(polygon);
  if (radius >= finger.room) return true;
  return isMeant && radius >= THINNEST_RADIUS && spanOf(polygon[0]!) >= SLENDER_LENGTH * finger.room;
}

function settle(
  countries: readonly Country[],
  lobe: Piece,
  mayBeIsland: boolean,
  finger: Finger,
): StrokeResult {
  const fitted = fittedToShore(countries, lobe, finger);
  if (!fitted) return refused('too-small');
  const country = countryFrom([untangled(polygonOf(fitted))]);
  const { touched, neighbours } = contactsOf(countries, country, finger.border);
  const isAlone = countries.length === 0 || (mayBeIsland && touched.length === 0);
  if (isAlone || neighbours.length > 0) return { ok: true, country, neighbours };
  return refused(touched.length > 0 ? 'corner' : 'detached');
}
