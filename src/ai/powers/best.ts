import type { Random } from '../../base/random';
import type { PowersAction } from '../../game/powers/state';

export type Rated = readonly [worth: number, action: PowersAction];

/** Random noise that breaks ties, so that the first seat or region in a list is not always the one chosen. */
const WHIM = 0.05;

/** The action that is worth most, or a pass if none is worth more than `floor`. */
export function bestOf(options: readonly Rated[], random: Random, floor = 0): PowersAction {
  let best: PowersAction = { type: 'pass' };
  for (const [worth, action] of options) {
    const felt = worth - WHIM * random();
    if (felt <= floor) continue;
    floor = felt;
    best = action;
  }
  return best;
}
