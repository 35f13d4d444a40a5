import type { Random } from '../../base/random';
import type { BattlesAction, BattlesState } from '../../game/battles/state';
import { nextCountry } from '../../geometry/generate/next-country';
import type { Country } from '../../geometry/map';

/** A country that leaves room for those still to come or, on a full sheet, the end of the drawing. */
export function drawingMove(
  state: BattlesState,
  countries: readonly Country[],
  random: Random,
): BattlesAction {
  const next = nextCountry(countries, state.agreed - countries.length, random);
  return next ? { type: 'draw', ...next } : { type: 'stop-drawing' };
}
