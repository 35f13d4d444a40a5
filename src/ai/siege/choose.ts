import type { Random } from '../../base/random';
import type { Level } from '../../game/match/table';
import type { Shot } from '../../game/siege/launch';
import type { Physics } from '../../game/siege/physics';
import type { SiegeAction } from '../../game/siege/state';
import type { SiegeView } from '../../game/siege/view';
import { chooseShot } from './aim';
import { chooseCastle } from './build';
import { SIEGE_LEVELS, STEADINESS } from './levels';
import { choosePlacement } from './place';
import { answer, chooseCard } from './tactics';

export { SIEGE_LEVELS };

/** An action, except that a shot has no result yet. */
export type SiegeMove =
  Exclude<SiegeAction, { type: 'shoot' }> | { readonly type: 'shoot'; readonly shot: Shot };

export function chooseSiegeMove(view: SiegeView, level: Level, random: Random, physics: Physics): SiegeMove {
  const { phase, choice, orders, pieces, rules, side } = view;
  if (phase === 'build') return { type: 'build', castle: chooseCastle(side, rules, random) };
  if (phase === 'settle') return { type: 'settle', moved: physics.settle(pieces, rules).moved };
  if (choice) return answer(view, choice, random);
  const tactic = choosePlacement(view, random) ?? (orders.hasPlayed ? null : chooseCard(view, random));
  const steadiness = STEADINESS[level === 'master' ? 'strong' : level];
  return tactic ?? { type: 'shoot', shot: chooseShot(view, steadiness, random, physics) };
}
