import { removeWriting } from './blots';
import { inverted } from './filters';
import { inkHueSteps } from './hues';
import { inkOf, type Ink } from './ink';
import { greyOf, type Picture, type Plane } from './raster';
import { removeRuling } from './ruling';
import { contrastOf, darknessOf } from './strength';
import { CELL, PHOTOGRAPH, PRINTED, type Medium } from './tolerances';

/** The pixels that may part two countries. */
export interface Lines extends Ink {
  readonly medium: Medium;
}

function drawnLines(page: Picture, strength: Plane, isRuled = false): Lines {
  const { ink, marked, sure } = inkOf(strength, PHOTOGRAPH, isRuled);
  if (inkHueSteps(page, ink, marked)) removeWriting(ink, PHOTOGRAPH.letter);
  return { ink, marked, sure, medium: isRuled ? { ...PHOTOGRAPH, reach: CELL.ruledReach } : PHOTOGRAPH };
}

/** Each way of seeing lines in a page, the likeliest first. The next is worked out only if it is asked for. */
export function* linesIn(page: Picture, isPrint: boolean): Generator<Lines> {
  const grey = greyOf(page);
  const darkness = darknessOf(grey);
  const isRuled = removeRuling(darkness);
  // In a print any change of colour is meant. In a photograph it may be a shadow, and in a scan the ruling.
  if (isPrint && !isRuled) yield { ...inkOf(contrastOf(page), PRINTED), medium: PRINTED };
  yield drawnLines(page, darkness, isRuled);
  // White lines on colour, or chalk on a board.
  if (!isPrint && !isRuled) yield drawnLines(page, darknessOf(inverted(grey)));
  // What looked like ruling may be a map of boxes.
  if (isPrint && isRuled) yield { ...inkOf(contrastOf(page), PRINTED), medium: PRINTED };
}
