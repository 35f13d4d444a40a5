import { clamp, sum } from '../../../base/arithmetic';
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
const DUEL = { sharpness: 1.4, firstSidesEdge: 1.6 };
/** With more sides, a lead is less safe than in playouts. Fitted on the crowded games of seeds 1 to 40. */
const CROWD = { sharpness: 0.8, firstSidesEdge: 1 };

/** Who stands to win. */
export interface Chances {
  /** Each side's share of the win. Those that draw split it. */
  readonly shares: readonly number[];
  /** It is proved for best play. */
  readonly exact: boolean;
}

export const shareOf = ({ shares }: Chances, side: number): number => shares[side]!;

export const favouriteOf = ({ shares }: Chances): number => shares.indexOf(Math.max(...shares));

const doubted = (share: number): number => clamp(share, 1 - SUREST, SUREST);

/** What a person is shown of an estimate. The figures of two sides add up to 100. */
export function percentOf(chances: Chances, side: number): number {
  if (chances.shares.length === 2 && side === 1) return 100 - percentOf(chances, 0);
  return 5 * Math.round(20 * doubted(shareOf(chances, side)));
}

const splitAmong = ({ sides }: BattlesState, leaders: readonly number[]): Chances => ({
  shares: sides.map((_, side) => (leaders.includes(side) ? 1 / leaders.length : 0)),
  exact: true,
});

/** The result that the solver has found for a game of two sides. */
export const provedIn = (state: BattlesState, { winner }: Solution): Chances =>
  splitAmong(state, winner === null ? [0, 1] : [winner]);

/** With more than two sides, some may truly have no chance left. */
export const estimated = (shares: readonly number[]): Chances => ({
  shares: shares.length === 2 ? shares.map(doubted) : shares,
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

/** For a position after the drawing. */
export function chancesIn(state: BattlesState, effort: Effort): Chances {
  if (state.phase === 'count') return splitAmong(state, verdictOf(state).leaders);
  const proof = proofOf(state, effort.proof);
  if (proof) return provedIn(state, proof);
  const { sharpness, firstSidesEdge } = state.sides.length === 2 ? DUEL : CROWD;
  const odds = prospectsOf(state, seededRandom(SEED), nodeBudget(effort.estimate)).map(
    (share, side) => share ** sharpness * (side === state.firstSide ? firstSidesEdge : 1),
  );
  // In hundredths, since engines may differ in the last digit of a power.
  return estimated(odds.map((each) => Math.round((100 * each) / sum(odds)) / 100));
}
