import { seededRandom, type Random } from '../../base/random';
import type { BattlesState } from '../../game/battles/state';
import type { Budget } from '../budget';
import { solveFight } from './fight/solve';
import { chooseMove } from './player/choose';
import type { RatedMove, Solution, SolveOptions } from './solution';
import { estimateMove } from './whole/estimate';
import { placementsLeft, placementsOf, provePlacement, type Proof } from './whole/exact';
import { scoreOf } from './whole/score';

/** With more placements to come no search finishes, and the budget is better spent on a good move. */
const MOST_PLACEMENTS = 16;
/** Shares of what is left of the budget at each step. */
const PROOF_SHARE = 0.85;
const MOVE_SHARE = 0.5;
/** Fixed, so that the same question gets the same estimate. */
const SEED = 1;

function estimate(state: BattlesState, random: Random, budget: Budget): Solution {
  const move = chooseMove(state, 'master', random, budget.part(MOVE_SHARE))!;
  return { ...estimateMove(state, move, random, budget.part(MOVE_SHARE)), move };
}

/** Adds an estimate for each move that was not solved. Those that the budget does not reach get the position's own. */
function everyMove(
  state: BattlesState,
  proved: readonly RatedMove[],
  best: Solution,
  random: Random,
  budget: Budget,
): RatedMove[] {
  const sign = state.turn.side === 0 ? 1 : -1;
  const ceiling = { exact: false, lead: best.lead, winner: best.winner };
  return placementsOf(state).map((move, index, { length }) => {
    if (index < proved.length) return proved[index]!;
    const isBest =
      best.move?.type === 'occupy' && best.move.country === move.country && best.move.armies === move.armies;
    if (isBest) return { ...ceiling, exact: best.exact, move };
    if (budget.spend(0)) return { ...ceiling, move };
    const value = estimateMove(state, move, random, budget.part(1 / (length - index)));
    // No move is better than the best one.
    return { ...(sign * scoreOf(value) > sign * scoreOf(best) ? ceiling : value), move };
  });
}

/** The result of a two-sided game in `occupy`, `fight` or `count` when both sides play their best. */
export function solve(state: BattlesState, budget: Budget, options: SolveOptions = {}): Solution {
  if (state.phase !== 'occupy') return solveFight(state, budget, options);
  const proof: Proof =
    placementsLeft(state) <= MOST_PLACEMENTS
      ? provePlacement(state, budget.part(PROOF_SHARE), options.all)
      : { solution: null, moves: [] };
  const random = seededRandom(SEED);
  const best = proof.solution ?? estimate(state, random, budget);
  if (!options.all) return best;
  const moves = everyMove(state, proof.moves, best, random, budget);
  return { ...best, exact: moves.every(({ exact }) => exact), moves };
}
