import { removeWriting } from './blots';
import { inkHueSteps } from './hues';
import { inkOf } from './ink';
import { greyOf, type Picture, type Plane } from './raster';
import { removeRuling } from './ruling';
import { contrastOf, darknessOf } from './strength';
import { BLOT, INK } from './tolerances';

/** The pixels of a photograph that may part two countries. */
export function linesInPhotograph(page: Picture): Plane {
  const strength = darknessOf(greyOf(page));
  removeRuling(strength);
  const ink = inkOf(strength, INK.faintest);
  removeWriting(ink, BLOT.letter);
  inkHueSteps(page, ink);
  return ink;
}

/** The same in a print, where any change of colour is meant. */
export function linesInPrint(page: Picture): Plane {
  const strength = contrastOf(page);
  removeRuling(strength);
  const ink = inkOf(strength, INK.faintestStep);
  removeWriting(ink, BLOT.printedLetter);
  return ink;
}
