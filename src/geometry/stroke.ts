import { bayBehind } from './arc';
import { claim, type StrokeKind } from './claim';
import { tracesCoast } from './coast';
import { inkOf, type Ink } from './ink';
import { closedLoop, sloppyLoop } from './loop';
import { MAX_COUNTRIES, type Country, type Point } from './map';
import { boxesMeet, boxOf, SHEET_BOX } from './plane';
import type { Region } from './region';
import { refused, type StrokeResult } from './result';
import { hasRoom } from './room';
import { fingerAt, MAX_CROSSINGS, MAX_STROKE_POINTS, OF_SPAN, type Finger } from './tolerances';

export { STROKE_REFUSALS, type StrokeRefusal, type StrokeResult } from './result';

/** Reads a stroke as one player's attempt at a country. `zoom` is 1 with the whole sheet on a tablet. */
export function readStroke(
  countries: readonly Country[],
  stroke: readonly Point[],
  options: { zoom?: number } = {},
): StrokeResult {
  if (countries.length >= MAX_COUNTRIES) return refused('too-many');
  if (stroke.length > MAX_STROKE_POINTS) return refused('too-long');
  const finger = fingerAt(options.zoom);
  const ink = inkOf(stroke, finger);
  if (ink.span < finger.tap) return refused('tap');
  if (!boxesMeet(boxOf(ink.line), SHEET_BOX)) return refused('off-sheet');
  if (ink.crossings > MAX_CROSSINGS || ink.length > OF_SPAN.tangleLength * ink.span)
    return refused('scribble');

  const result = readInk(countries, ink, finger);
  if (result.ok || result.code === 'detached' || result.code === 'corner') return result;
  if (!hasRoom(countries)) return refused('sheet-full');
  return ink.scribbled && result.code !== 'on-land' ? refused('scribble') : result;
}

/** Tries each way to read a stroke, the likeliest first. If all fail, it reports why the likeliest did. */
function readInk(countries: readonly Country[], ink: Ink, finger: Finger): StrokeResult {
  const claimed = (region: Region | null, reading: StrokeKind): StrokeResult | null =>
    region && claim(countries, { region, reading, ink }, finger);

  const loop = closedLoop(ink, finger) ?? (tracesCoast(countries, ink, finger) ? sloppyLoop(ink) : null);
  const asLoop = claimed(loop, 'loop');
  if (asLoop && (asLoop.ok || asLoop.code === 'on-land')) return asLoop;

  const bay = ink.scribbled ? null : bayBehind(countries, ink, finger);
  const asArc = claimed(bay && (bay.embraced || !loop) ? bay.region : null, 'arc');
  if (asArc?.ok && bay?.embraced) return asArc;
  if (asLoop) return asLoop;

  const asSloppy = claimed(sloppyLoop(ink), 'loop');
  if (asSloppy?.ok) return asSloppy;
  if (asArc?.ok) return asArc;
  // A long line that pinches off a scrap of sea on its way may yet be continued.
  const isUnderWay = asArc?.code === 'too-small' && ink.span > finger.overshoot;
  return asSloppy ?? (isUnderWay ? null : asArc) ?? refused('unfinished');
}
