import { bayBehind } from './arc';
import { claim, type StrokeKind } from './claim';
import { tracesCoast } from './coast';
import { inkOf, type Ink } from './ink';
import type { Line } from './line';
import { closedLoop, sloppyLoop } from './loop';
import { MAX_COUNTRIES, type Country, type Point } from './map';
import { boxesMeet, boxOf, SHEET_BOX } from './plane';
import type { Region } from './region';
import { refused, type StrokeRefusal, type StrokeResult } from './result';
import { hasRoom } from './room';
import { fingerAt, MAX_CROSSINGS, MAX_STROKE_POINTS, OF_SPAN, type Finger } from './tolerances';

export type { StrokeRefusal, StrokeResult } from './result';

/** Reads a stroke as a country on free paper. `zoom` is 1 with the whole sheet on a tablet. */
export function readStroke(
  countries: readonly Country[],
  stroke: readonly Point[],
  options: { zoom?: number } = {},
): StrokeResult {
  const finger = fingerAt(options.zoom);
  const ink = legibleInk(countries, stroke, finger);
  if (typeof ink === 'string') return refused(ink);
  const result = readInk(countries, ink, finger);
  return result.ok ? result : refused(worded(result.code, ink, () => hasRoom(countries)));
}

/** The ink of a stroke, or why it is not worth reading. */
export function legibleInk(countries: readonly Country[], stroke: Line, finger: Finger): Ink | StrokeRefusal {
  if (countries.length >= MAX_COUNTRIES) return 'too-many';
  if (stroke.length > MAX_STROKE_POINTS) return 'too-long';
  const ink = inkOf(stroke, finger);
  if (ink.span < finger.tap) return 'tap';
  if (!boxesMeet(boxOf(ink.line), SHEET_BOX)) return 'off-sheet';
  return ink.crossings > MAX_CROSSINGS || ink.length > OF_SPAN.tangleLength * ink.span ? 'scribble' : ink;
}

/** The most useful thing to say of a stroke that failed. */
export function worded(code: StrokeRefusal, ink: Ink, isRoomLeft: () => boolean): StrokeRefusal {
  if (code === 'detached' || code === 'corner') return code;
  if (!isRoomLeft()) return 'sheet-full';
  return ink.scribbled && code !== 'on-land' ? 'scribble' : code;
}

/** Tries each way to read a stroke, the likeliest first. If all fail, it reports why the likeliest did. */
export function readInk(
  countries: readonly Country[],
  ink: Ink,
  finger: Finger,
  mayBeIsland = false,
): StrokeResult {
  const claimed = (region: Region | null, reading: StrokeKind): StrokeResult | null =>
    region && claim(countries, { region, reading, ink, mayBeIsland }, finger);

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
