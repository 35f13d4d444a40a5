import { seededRandom } from '../../../base/random';
import type { BattlesState } from '../../../game/battles/state';
import { nodeBudget } from '../../budget';
import { chooseMove } from '../player/choose';
import type { Move } from '../solution';
import { CLOSE_LOOK, proofOf, SEED, type Effort } from './judgement';
import { reasonFor, type Reason } from './reasons';

export interface Hint {
  readonly move: Move;
  readonly reason: Reason;
  /** How the game ends for the mover if both play their best, when that is proved. */
  readonly outlook: 'win' | 'draw' | 'loss' | 'estimate';
}

/** Somebody is waiting, but for one position only. */
const HINTING: Effort = { estimate: 100_000, proof: CLOSE_LOOK.proof };

/** For the player to move, while placing or fighting. The same position always gets the same hint. */
export function hintFor(state: BattlesState, effort: Effort = HINTING): Hint | null {
  const proof = proofOf(state, effort.proof);
  const move = proof?.move ?? chooseMove(state, 'master', seededRandom(SEED), nodeBudget(effort.estimate));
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
