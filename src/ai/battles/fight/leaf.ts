import type { HouseRules } from '../../../game/battles/house-rules';
import type { BattlesState } from '../../../game/battles/state';
import { MAX_COUNTRIES } from '../../../geometry/map';
import type { Budget } from '../../budget';
import { NONE } from './fight';
import { solver } from './solver';

export { NONE };

/** Wider than any lead. */
const OPEN = MAX_COUNTRIES + 1;

/**
 * Solves the fights at the leaves of a placement search, without a state and without allocating. Each side attacks as
 * one; a team that may not combine needs `solveFight`. It is cheap to make, since all of them share one cache.
 *
 *     const leaf = new LeafSolver(state.neighbours, state.rules);
 *     const lead = leaf.lead(side, armies, firstAttacker);
 *     const winner = lead === 0 ? leaf.winnerOfTie(firstAttacker) : lead > 0 ? 0 : 1;
 */
export class LeafSolver {
  /** The mover's best target in the last fight, unless that failed its window; NONE if the mover was stuck. */
  target = NONE;
  /** False if the last fight ran out of budget, and its answer is an estimate. */
  exact = true;

  constructor(
    private readonly neighbours: BattlesState['neighbours'],
    private readonly rules: Pick<HouseRules, 'ending' | 'tieBreak'>,
  ) {}

  /**
   * Side 0's unconquered countries minus side 1's, after best play with `mover` to attack (it may be stuck).
   * `side` holds 0, 1 or NONE (-1: free or crushed) for each country. Neither array is changed or kept.
   *
   * The window is in whole countries of side 0's lead, whoever moves. An answer of `alpha` or less is an upper bound,
   * and one of `beta` or more a lower bound; the narrower the window, the faster. Without a budget it is always exact.
   */
  lead(
    side: ArrayLike<number>,
    armies: ArrayLike<number>,
    mover: number,
    alpha: number = -OPEN,
    beta: number = OPEN,
    budget: Budget | null = null,
  ): number {
    const { fight } = solver;
    for (let country = 0; country < this.neighbours.length; country++) {
      fight.side[country] = side[country]!;
      fight.armies[country] = armies[country]!;
    }
    fight.neighbours = this.neighbours;
    fight.mover = mover;
    fight.endsWhenStuck = this.rules.ending === 'first-stuck';
    fight.crews = null;
    const lead = solver.lead(budget, Math.max(alpha, -OPEN), Math.min(beta, OPEN));
    this.target = solver.target;
    this.exact = solver.exact;
    return lead;
  }

  /** The winner after the tie-break, or null. Call it straight after `lead` has returned 0 from inside its window. */
  winnerOfTie(firstAttacker: number, budget: Budget | null = null): number | null {
    const winner = solver.winnerOfTie(this.rules.tieBreak, firstAttacker, budget);
    this.target = solver.target;
    this.exact = solver.exact;
    return winner;
  }
}
