import type { Random } from '../../../base/random';
import { verdictOf } from '../../../game/battles/count';
import { freeCountries, type BattlesState } from '../../../game/battles/state';
import type { Budget } from '../../budget';
import { prospectsOf } from '../player/prospects';
import type { Move, Solution } from '../solution';
import { solve } from '../solve';

/** With more free countries than this, an exact search would only use up the time that an estimate needs. */
const MOST_FREE_TO_SOLVE = 8;

/** Who stands to win from a position. */
export interface Judgement {
  /** Each side's share of the win. A draw is split. */
  readonly shares: readonly number[];
  readonly exact: boolean;
  /** A move that is proved best. */
  readonly best: Move | null;
}

/** The proved outcome of a position, or null if it has more than two sides or the budget is too small. */
export function proofOf(state: BattlesState, budget: Budget): Solution | null {
  const isSmall =
    state.phase === 'fight' ||
    (state.phase === 'occupy' && freeCountries(state).length <= MOST_FREE_TO_SOLVE);
  const solution = state.sides.length === 2 && isSmall ? solve(state, budget) : null;
  return solution?.exact ? solution : null;
}

/** For any position after the drawing. */
export function judge(state: BattlesState, random: Random, budget: Budget): Judgement {
  const sharedBy = (sides: readonly number[]): number[] =>
    state.sides.map((_, side) => (sides.includes(side) ? 1 / sides.length : 0));
  if (state.phase === 'count') return { shares: sharedBy(verdictOf(state).leaders), exact: true, best: null };
  const proof = proofOf(state, budget.part(0.7));
  if (!proof) return { shares: prospectsOf(state, random, budget), exact: false, best: null };
  return { shares: sharedBy(proof.winner === null ? [0, 1] : [proof.winner]), exact: true, best: proof.move };
}
