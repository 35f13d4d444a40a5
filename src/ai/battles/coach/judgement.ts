import { clamp } from '../../../base/arithmetic';
import { accepted } from '../../../base/outcome';
import { seededRandom } from '../../../base/random';
import { verdictOf } from '../../../game/battles/count';
import { battles } from '../../../game/battles/rules';
import { freeCountries, type BattlesState } from '../../../game/battles/state';
import { nodeBudget } from '../../budget';
import { solveFight } from '../fight/solve';
import { prospectsOf } from '../player/prospects';
import type { Move, Solution } from '../solution';
import { provePlacement } from '../whole/exact';

/** Nodes for one position. Work is never measured by the clock, so that a slow device comes to the same verdicts. */
export interface Effort {
  readonly estimate: number;
  readonly proof: number;
}

export const GLANCE: Effort = { estimate: 2_000, proof: 10_000 };
export const CLOSE_LOOK: Effort = { estimate: 40_000, proof: 300_000 };
export const SEED = 1;

/** With more free countries than this, an exact search hardly ever finishes. */
const MOST_FREE_TO_SOLVE = 8;
/** Only a proof is surer than this. */
const SUREST = 0.95;
/**
 * Strong players make more of a lead than playouts do, and more of going first. So the odds are raised to a power, and
 * multiplied for the first side. Both are fitted on seeds 1 to 249 of bench/coach-games.ts.
 */
const SHARPNESS = 1.4;
const FIRST_SIDES_EDGE = 1.6;

/** Who stands to win a game between two sides. */
export interface Chances {
  /** Side 0's share of the win, in which a draw counts half. */
  readonly share: number;
  /** It is proved for best play, and so is 0, 0.5 or 1. */
  readonly exact: boolean;
}

export const shareOf = ({ share }: Chances, side: number): number => (side === 0 ? share : 1 - share);

/** What a person is shown. The two sides' figures add up to 100. */
export function percentOf({ share }: Chances, side: number): number {
  const percent = 5 * Math.round(20 * share);
  return side === 0 ? percent : 100 - percent;
}

export const provedFor = (winner: number | null): Chances => ({
  share: winner === null ? 0.5 : 1 - winner,
  exact: true,
});

export const estimated = (share: number): Chances => ({
  share: clamp(share, 1 - SUREST, SUREST),
  exact: false,
});

export const after = (state: BattlesState, move: Move): BattlesState => accepted(battles.play(state, move));

/** The proved outcome of a position, or null if it has more than two sides or the nodes are too few. */
export function proofOf(state: BattlesState, nodes: number): Solution | null {
  if (state.sides.length !== 2 || nodes === 0) return null;
  if (state.phase === 'occupy')
    return freeCountries(state).length <= MOST_FREE_TO_SOLVE
      ? provePlacement(state, nodeBudget(nodes)).solution
      : null;
  const solution = solveFight(state, nodeBudget(nodes));
  return solution.exact ? solution : null;
}

/** For a position of two sides, after the drawing. */
export function chancesIn(state: BattlesState, effort: Effort): Chances {
  if (state.phase === 'count') return provedFor(verdictOf(state).winner);
  const proof = proofOf(state, effort.proof);
  if (proof) return provedFor(proof.winner);
  const shares = prospectsOf(state, seededRandom(SEED), nodeBudget(effort.estimate));
  const [ours, theirs] = shares.map(
    (share, side) => share ** SHARPNESS * (side === state.firstSide ? FIRST_SIDES_EDGE : 1),
  ) as [number, number];
  // In hundredths, since engines may differ in the last digit of a power.
  return estimated(Math.round((100 * ours) / (ours + theirs)) / 100);
}
