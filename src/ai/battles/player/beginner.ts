import { between, pick, type Random } from '../../../base/random';
import { fullAttack, targetsOf } from '../../../game/battles/attacks';
import { freeCountries, moverOf, type BattlesState } from '../../../game/battles/state';
import type { Move } from '../solution';

export function attackOn(state: BattlesState, target: number): Move {
  return fullAttack(state, target) as Move;
}

/** Shares out its armies sensibly and attacks when it can, but never looks at what the neighbours hold. */
export function beginnersMove(state: BattlesState, random: Random): Move {
  if (state.phase === 'fight') return attackOn(state, pick(random, targetsOf(state)));
  const free = freeCountries(state);
  const reserve = state.reserves[moverOf(state)]!;
  const turns = Math.ceil(free.length / state.reserves.filter((armies) => armies > 0).length);
  const wish = turns === 1 ? reserve : Math.round((reserve / turns) * between(random, 0.5, 1.5));
  return { type: 'occupy', country: pick(random, free), armies: Math.max(1, wish) };
}
