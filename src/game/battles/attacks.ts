import { sum } from '../../base/arithmetic';
import { moverOf, standing, type BattlesAction, type BattlesState } from './state';

export function isEnemy(state: BattlesState, country: number, seat: number = moverOf(state)): boolean {
  const holding = standing(state, country);
  return holding !== null && state.sideOfSeat[holding.seat] !== state.sideOfSeat[seat];
}

/** The neighbours of `target` that `seat` may send against it. */
export function attackersOf(state: BattlesState, target: number, seat: number = moverOf(state)): number[] {
  return state.neighbours[target]!.filter((country) => {
    const holder = standing(state, country)?.seat;
    if (holder === undefined) return false;
    return state.rules.alliesCombine ? state.sideOfSeat[holder] === state.sideOfSeat[seat] : holder === seat;
  });
}

export function strengthOf(state: BattlesState, countries: readonly number[]): number {
  return sum(countries.map((country) => state.holdings[country]!.armies));
}

export function wouldCrush(state: BattlesState, attackers: readonly number[], target: number): boolean {
  return strengthOf(state, attackers) > state.holdings[target]!.armies;
}

export function canCrush(state: BattlesState, target: number, seat: number = moverOf(state)): boolean {
  return isEnemy(state, target, seat) && wouldCrush(state, attackersOf(state, target, seat), target);
}

export function targetsOf(state: BattlesState, seat: number = moverOf(state)): number[] {
  return [...state.holdings.keys()].filter((country) => canCrush(state, country, seat));
}

/** Attackers lose nothing, so there is never a reason to leave one out. */
export function fullAttack(state: BattlesState, target: number): BattlesAction {
  return { type: 'attack', target, attackers: attackersOf(state, target) };
}
