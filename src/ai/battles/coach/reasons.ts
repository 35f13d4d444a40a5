import { sum } from '../../../base/arithmetic';
import {
  attackersOf,
  canCrush,
  isEnemy,
  strengthOf,
  targetsOf,
  wouldCrush,
} from '../../../game/battles/attacks';
import { freeCountries, moverOf, standing, type BattlesState } from '../../../game/battles/state';
import type { Move } from '../solution';
import { threatsIn, threatTo, type Threat } from './danger';

type AttackCode = 'only' | 'rescue' | 'fleeting' | 'weaken' | 'sure' | 'stronger';
type OccupyCode = 'threaten' | 'safe' | 'shield' | 'holds' | 'cheap' | 'second' | 'block' | 'press' | 'reach';

/** Why a move is good, in terms that a child can check on the map. Every reason states a fact about the position. */
export interface Reason {
  readonly code: AttackCode | OccupyCode;
  /** The attack, one's own or an enemy's, that the reason is about. */
  readonly threat?: Threat;
  /** Other countries to look at. The words name at most the first. */
  readonly marks?: readonly number[];
  /** The armies that the words count: the mover's, and the enemy's. */
  readonly ours?: number;
  readonly theirs?: number;
}

const isOurs = (state: BattlesState, country: number): boolean =>
  standing(state, country) !== null && !isEnemy(state, country);

const balanceAt = (state: BattlesState, target: number): { ours: number; theirs: number } => ({
  ours: strengthOf(state, attackersOf(state, target)),
  theirs: strengthOf(state, [target]),
});

const without = (countries: readonly number[], gone: number): number[] =>
  countries.filter((each) => each !== gone);

function reasonToAttack(state: BattlesState, target: number): Reason {
  if (targetsOf(state).length === 1) return { code: 'only', marks: [target] };
  const threats = threatsIn(state)
    .filter((threat) => isOurs(state, threat.target))
    .sort((a, b) => strengthOf(state, [b.target]) - strengthOf(state, [a.target]));

  const joined = threats.filter((threat) => threat.attackers.includes(target));
  const broken = joined.find(
    (threat) => !wouldCrush(state, without(threat.attackers, target), threat.target),
  );
  if (broken) return { code: 'rescue', threat: broken };
  const attackers = attackersOf(state, target);
  const needed = threats.find((threat) => !wouldCrush(state, without(attackers, threat.target), target));
  if (needed) return { code: 'fleeting', threat: needed };
  if (joined[0]) return { code: 'weaken', threat: joined[0] };
  const isSure = threats.every((threat) => !attackers.includes(threat.target));
  return { code: isSure ? 'sure' : 'stronger', marks: attackers, ...balanceAt(state, target) };
}

const enemiesRound = (state: BattlesState, country: number): number[] =>
  state.neighbours[country]!.filter((other) => isEnemy(state, other));

const freeRound = (state: BattlesState, country: number): number[] =>
  state.neighbours[country]!.filter((other) => !state.holdings[other]);

const enemiesReserve = ({ reserves, sideOfSeat, turn }: BattlesState): number =>
  sum(reserves.filter((_, seat) => sideOfSeat[seat] !== turn.side));

/** Could the enemies crush it even by putting all that they have left next to it? */
function isSafeForGood(state: BattlesState, country: number): boolean {
  const toCome = freeRound(state, country).length > 0 ? enemiesReserve(state) : 0;
  return strengthOf(state, enemiesRound(state, country)) + toCome <= strengthOf(state, [country]);
}

function reasonToOccupy(state: BattlesState, country: number, armies: number): Reason {
  const seat = moverOf(state);
  const after = { ...state, holdings: state.holdings.with(country, { seat, armies, crushedBy: null }) };
  const neighbours = state.neighbours[country]!;
  const attackOn = (target: number): Threat => ({ target, attackers: attackersOf(after, target) });

  const prey = neighbours.find((other) => canCrush(after, other) && !canCrush(state, other));
  if (prey !== undefined) return { code: 'threaten', threat: attackOn(prey), ...balanceAt(after, prey) };
  if (isSafeForGood(after, country)) return { code: 'safe', marks: neighbours };
  const shielded = neighbours.find(
    (other) => isOurs(state, other) && isSafeForGood(after, other) && !isSafeForGood(state, other),
  );
  if (shielded !== undefined) return { code: 'shield', marks: [shielded] };

  const enemies = enemiesRound(state, country);
  const theirs = strengthOf(state, enemies);
  if (enemies.length > 0 && theirs <= armies)
    return { code: 'holds', threat: { target: country, attackers: enemies }, theirs };
  const free = freeCountries(after);
  const turnsLeft = Math.ceil((free.length + 1) / state.sideOfSeat.length);
  const reserve = state.reserves[seat]!;
  if (turnsLeft > 1 && armies * turnsLeft * 2 <= reserve && !threatTo(after, country))
    return { code: 'cheap', marks: free, ours: reserve - armies };
  for (const target of enemies.filter((enemy) => canCrush(state, enemy))) {
    const survives = (position: BattlesState, loss: number): boolean =>
      wouldCrush(position, without(attackersOf(position, target), loss), target);
    const spared = attackersOf(state, target).find((each) => !survives(state, each) && survives(after, each));
    if (spared !== undefined) return { code: 'second', threat: attackOn(target), marks: [spared] };
  }
  const exposed = neighbours.find((other) => isOurs(state, other) && !isSafeForGood(state, other));
  if (exposed !== undefined && enemiesReserve(state) > 0) return { code: 'block', marks: [exposed] };
  const gap = (enemy: number): number => {
    const { ours, theirs } = balanceAt(after, enemy);
    return Math.abs(theirs - ours);
  };
  const [nearest] = enemies.toSorted((a, b) => gap(a) - gap(b));
  // A country that is not safe, and has no enemy next to it, has a free neighbour.
  if (nearest === undefined) return { code: 'reach', marks: freeRound(state, country) };
  return { code: 'press', threat: attackOn(nearest), ...balanceAt(after, nearest) };
}

export function reasonFor(state: BattlesState, move: Move): Reason {
  return move.type === 'attack'
    ? reasonToAttack(state, move.target)
    : reasonToOccupy(state, move.country, move.armies);
}
