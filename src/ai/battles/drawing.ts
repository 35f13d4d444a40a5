import type { Random } from '../../base/random';
import type { BattlesAction, BattlesState } from '../../game/battles/state';
import { nextAddition } from '../../geometry/generate/next-addition';
import type { SheetMap } from '../../geometry/map';

/** A country that leaves room for those still to come or, on a full sheet, the end of the drawing. */
export function drawingMove(state: BattlesState, map: SheetMap, random: Random): BattlesAction {
  const next = nextAddition(map, state.agreed - map.countries.length, random, state.rules);
  return next ? { type: 'draw', ...next } : { type: 'stop-drawing' };
}
