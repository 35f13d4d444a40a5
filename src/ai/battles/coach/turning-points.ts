import type { BattlesAction, BattlesState } from '../../../game/battles/state';
import type { Judgement } from './judgement';

/** The share of the win that a move must give away. Estimates wander by about half of this from move to move. */
const LEAST_SWING = 0.25;
const MOST_ESTIMATED = 3;

export interface TurningPoint {
  /** The index of the move in the log. */
  readonly move: number;
  readonly swing: number;
  /** Both the position before and the one after are solved, so the move is proved to be a mistake. */
  readonly exact: boolean;
}

/** The moves that cost their side most, in order of play. `judgements` follows `states`, and may have gaps. */
export function turningPointsOf(
  log: readonly BattlesAction[],
  states: readonly BattlesState[],
  judgements: readonly (Judgement | undefined)[],
): TurningPoint[] {
  const points = log.flatMap(({ type }, move) => {
    const [before, after] = [judgements[move], judgements[move + 1]];
    if (!before || !after || (type !== 'occupy' && type !== 'attack')) return [];
    const { side } = states[move]!.turn;
    const swing = before.shares[side]! - after.shares[side]!;
    return swing >= LEAST_SWING ? [{ move, swing, exact: before.exact && after.exact }] : [];
  });
  const estimated = points.filter(({ exact }) => !exact).sort((a, b) => b.swing - a.swing);
  return points.filter((point) => point.exact || estimated.indexOf(point) < MOST_ESTIMATED);
}
