import type { Random } from '../../../base/random';
import type { BattlesState } from '../../../game/battles/state';
import type { Budget } from '../../budget';
import { chooseMove } from '../player/choose';
import type { Move } from '../solution';
import { proofOf } from './judgement';
import { reasonFor, type Reason } from './reasons';

export interface Hint {
  readonly move: Move;
  readonly reason: Reason;
  /** How the game ends for the mover if both play their best, when that is proved. */
  readonly outlook: 'win' | 'draw' | 'loss' | 'estimate';
}

/** For the player to move, while placing or fighting. */
export function hintFor(state: BattlesState, random: Random, budget: Budget): Hint | null {
  const proof = proofOf(state, budget.part(0.4));
  const move = proof?.move ?? chooseMove(state, 'master', random, budget);
  if (!move) return null;
  const outlook = !proof
    ? 'estimate'
    : proof.winner === null
      ? 'draw'
      : proof.winner === state.turn.side
        ? 'win'
        : 'loss';
  return { move, reason: reasonFor(state, move), outlook };
}
