import type { BattlesState } from '../../../game/battles/state';
import type { Move } from '../solution';
import { hintFor, type Hint } from './hint';
import { after, chancesIn, CLOSE_LOOK, shareOf, type Effort } from './judgement';
import { isSameMove, type Option } from './review';
import type { TurningPoint } from './turning-points';

/** Estimates cannot tell apart two moves that are closer than this. */
const AS_GOOD = 0.101;

export interface Try extends Option {
  readonly isGood: boolean;
  /** How the other side answers a try that fails. */
  readonly reply: Hint | null;
}

/** Judges another move in the place of a mistake, in the way that the better move was judged. */
export function judgeTry(
  state: BattlesState,
  { played, better }: TurningPoint,
  move: Move,
  effort: Effort = CLOSE_LOOK,
): Try {
  const { side } = state.turn;
  const next = after(state, move);
  const chances =
    [played, better].find((known) => isSameMove(known.move, move))?.chances ?? chancesIn(next, effort);
  const isGood = shareOf(chances, side) >= shareOf(better.chances, side) - AS_GOOD;
  const isAnswered = !isGood && next.phase !== 'count' && next.turn.side !== side;
  return { move, chances, isGood, reply: isAnswered ? hintFor(next, effort) : null };
}
