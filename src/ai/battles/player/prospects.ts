import type { Random } from '../../../base/random';
import { verdictOf } from '../../../game/battles/count';
import type { BattlesState } from '../../../game/battles/state';
import type { Budget } from '../../budget';
import { solvedEnding } from './exact';
import { Playout } from './playout';
import { Tree } from './tree';

/** The share of the budget that finds the best move. The rest measures it, free of the bias of having chosen it. */
const CHOOSING = 0.5;
/** For choosing the move, and again for measuring it. More playouts hardly change the mean. */
const MOST_PLAYOUTS = 5000;

function split(state: BattlesState, leaders: readonly number[]): number[] {
  return state.sides.map((_, side) => (leaders.includes(side) ? 1 / leaders.length : 0));
}

/** Each side's estimated share of the win. A draw is split, so the shares add up to 1. */
export function prospectsOf(state: BattlesState, random: Random, budget: Budget): number[] {
  if (state.phase === 'draw' || state.phase === 'count') return split(state, verdictOf(state).leaders);
  const solved = solvedEnding(state, budget.part(CHOOSING));
  if (solved?.exact) return split(state, solved.winner === null ? [0, 1] : [solved.winner]);

  const playout = new Playout(state, random);
  const most = Math.min(MOST_PLAYOUTS, playout.playoutsToExhaust());
  const tree = new Tree(playout);
  tree.search(budget.part(CHOOSING), most);
  const best = tree.best();
  const totals = state.sides.map(() => 0);
  let playouts = 0;
  for (let spent = false; !spent && playouts < most; playouts++) {
    spent = tree.descend(budget, best);
    playout.rules.shares.forEach((share, side) => (totals[side]! += share));
  }
  return totals.map((total) => total / playouts);
}
