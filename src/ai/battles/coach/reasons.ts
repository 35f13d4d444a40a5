import { sum } from '../../../base/arithmetic';
import { attackersOf, canCrush, strengthOf, targetsOf, wouldCrush } from '../../../game/battles/attacks';
import { moverOf, standing, type BattlesState } from '../../../game/battles/state';
import type { Move } from '../solution';
import { threatsIn, threatTo, type Threat } from './danger';

/** Why a move is good, in terms that a child can check on the map. Every reason states a fact about the position. */
export interface Reason {
  readonly code: 'only' | 'rescue' | 'fleeting' | 'weaken' | 'best' | 'threaten' | 'safe' | 'cheap' | 'spot';
  /** The attack, one's own or an enemy's, that the reason is about. */
  readonly threat?: Threat;
}

function reasonToAttack(state: BattlesState, target: number): Reason {
  if (targetsOf(state).length === 1) return { code: 'only' };
  const isOurs = (country: number): boolean =>
    state.sideOfSeat[state.holdings[country]!.seat] === state.turn.side;
  const threats = threatsIn(state)
    .filter((threat) => isOurs(threat.target))
    .sort((a, b) => strengthOf(state, [b.target]) - strengthOf(state, [a.target]));
  const without = (countries: readonly number[], gone: number): number[] =>
    countries.filter((each) => each !== gone);

  const joined = threats.filter((threat) => threat.attackers.includes(target));
  const broken = joined.find(
    (threat) => !wouldCrush(state, without(threat.attackers, target), threat.target),
  );
  if (broken) return { code: 'rescue', threat: broken };
  const attackers = attackersOf(state, target);
  const needed = threats.find((threat) => !wouldCrush(state, without(attackers, threat.target), target));
  if (needed) return { code: 'fleeting', threat: needed };
  return joined[0] ? { code: 'weaken', threat: joined[0] } : { code: 'best' };
}

/** Could the enemies crush it even by putting all that they have left next to it? */
function isSafeForGood(state: BattlesState, country: number): boolean {
  const isTheirs = (seat: number): boolean => state.sideOfSeat[seat] !== state.turn.side;
  const neighbours = state.neighbours[country]!;
  const hostile = neighbours.filter(
    (other) => standing(state, other) && isTheirs(state.holdings[other]!.seat),
  );
  const hasOpening = neighbours.some((other) => !state.holdings[other]);
  const toCome = hasOpening ? sum(state.reserves.filter((_, seat) => isTheirs(seat))) : 0;
  return strengthOf(state, hostile) + toCome <= strengthOf(state, [country]);
}

function reasonToOccupy(state: BattlesState, country: number, armies: number): Reason {
  const seat = moverOf(state);
  const holdings = state.holdings.map((held, index) =>
    index === country ? { seat, armies, crushedBy: null } : held,
  );
  const after = { ...state, holdings };
  const target = state.neighbours[country]!.find(
    (other) => canCrush(after, other) && !canCrush(state, other),
  );
  if (target !== undefined)
    return { code: 'threaten', threat: { target, attackers: attackersOf(after, target) } };
  if (isSafeForGood(after, country)) return { code: 'safe' };
  const turnsLeft = Math.ceil(state.holdings.filter((held) => !held).length / state.sideOfSeat.length);
  const isCheap = armies * turnsLeft * 2 <= state.reserves[seat]!;
  return isCheap ? { code: 'cheap' } : { code: threatTo(after, country) ? 'best' : 'spot' };
}

export function reasonFor(state: BattlesState, move: Move): Reason {
  return move.type === 'attack'
    ? reasonToAttack(state, move.target)
    : reasonToOccupy(state, move.country, move.armies);
}
