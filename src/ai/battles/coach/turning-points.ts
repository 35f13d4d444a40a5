import type { BattlesAction, BattlesState } from '../../../game/battles/state';
import { shareOf, type Chances } from './judgement';
import { isMove, startOf, type Option, type Review } from './review';

/** The share of the win that a move must give away, less a little for rounding. */
const LEAST_SWING = 0.249;

export interface TurningPoint {
  /** The index of the move in the log, and of the position before it. */
  readonly at: number;
  readonly played: Option;
  readonly better: Option;
}

/** Every move at which the chances fall by a quarter or more, in order of play. */
export function turningPointsOf(
  log: readonly BattlesAction[],
  states: readonly BattlesState[],
  { judgements, finalFrom }: Review,
): TurningPoint[] {
  return log.flatMap((move, at) => {
    const [before, after] = [judgements[at], judgements[at + 1]];
    if (at < finalFrom || !before?.better || !after || !isMove(move)) return [];
    const { side } = states[at]!.turn;
    const played = { move, chances: { shares: after.shares, exact: after.exact } };
    return shareOf(before, side) - shareOf(after, side) >= LEAST_SWING
      ? [{ at, played, better: before.better }]
      : [];
  });
}

/** What the graph of a game with no turning point shows: a line that is level, drifts, or jumps as the game is ended. */
export function courseOf(log: readonly BattlesAction[], { judgements }: Review): 'level' | 'drift' | 'cut' {
  const start = startOf(log);
  const judged = judgements.slice(start) as Chances[];
  const swings = (some: readonly Chances[]): boolean =>
    some[0]!.shares.some((_, side) => {
      const shares = some.map((chances) => shareOf(chances, side));
      return Math.max(...shares) - Math.min(...shares) >= LEAST_SWING;
    });
  if (log.slice(start).some((action, at) => !isMove(action) && swings(judged.slice(at, at + 2))))
    return 'cut';
  return swings(judged) ? 'drift' : 'level';
}
