import { accept } from '../../base/outcome';
import { findMover, firstTurn, turnAfter, type Turn } from '../match/turns';
import { canCrush } from './attacks';
import { withReserves } from './fair-start';
import { firstAttacker, hasResigned, type BattlesState, type Next } from './state';

function hasMove(state: BattlesState, seat: number): boolean {
  if (state.resigned.includes(seat)) return false;
  if (state.phase === 'draw') return state.holdings.length < state.agreed;
  if (state.phase === 'occupy') return state.reserves[seat]! > 0 && state.holdings.includes(null);
  return state.holdings.some((_, country) => canCrush(state, country, seat));
}

export function counted(state: BattlesState): BattlesState {
  return { ...state, phase: 'count', skipped: [] };
}

function nextPhase(state: BattlesState, turn: Turn): BattlesState {
  const { sides } = state;
  if (state.phase === 'draw') {
    return handOver(
      withReserves({ ...state, phase: 'occupy', drawTurn: turn }),
      firstTurn(sides, state.firstSide),
    );
  }
  if (state.phase === 'occupy') {
    const reserves = state.reserves.map(() => 0);
    return handOver({ ...state, phase: 'fight', reserves }, firstTurn(sides, firstAttacker(state)));
  }
  return counted(state);
}

/** Gives the turn to the first player from `turn` on who has a move, or moves to the next phase if nobody has. */
export function handOver(state: BattlesState, turn: Turn): BattlesState {
  if (state.sides.filter((_, side) => !hasResigned(state, side)).length < 2) return counted(state);
  const found = findMover(state.sides, turn, (seat) => hasMove(state, seat));
  if (!found) return nextPhase(state, turn);
  const skipped = found.skipped.filter((seat) => !state.resigned.includes(seat));
  const sideWasStuck = skipped.some((seat) => state.sideOfSeat[seat] !== found.turn.side);
  if (state.phase === 'fight' && state.rules.ending === 'first-stuck' && sideWasStuck) return counted(state);
  return { ...state, turn: found.turn, skipped };
}

export const endTurn = (state: BattlesState): Next =>
  accept(handOver(state, turnAfter(state.sides, state.turn)));
