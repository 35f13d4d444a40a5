import type { Random } from '../../../base/random';
import type { BattlesState } from '../../../game/battles/state';
import type { Level } from '../../../game/match/table';
import type { Budget } from '../../budget';
import type { Move } from '../solution';
import { attackOn, beginnersMove } from './beginner';
import { solvedEnding } from './exact';
import { Playout, SITES } from './playout';
import { Tree } from './tree';

/** Node budgets at which each level plays at its strength. */
export const NODES_FOR: Record<Level, number> = { easy: 100, fair: 100, strong: 10_000, master: 130_000 };

/** How strongly `fair`, which does not search, prefers the moves that the weights rate highest. */
const FAIR_SHARPNESS = 0.6;
/** A level is set by a count and not by the clock, so that more time does not make `strong` a master. */
const STRONG_PLAYOUTS = 40;
/** After this share of the budget, a move with `UNCATCHABLE` of the visits can no longer be overtaken. */
const FIRST_LOOK = 0.6;
const UNCATCHABLE = 0.5 / FIRST_LOOK;
/** Ends a search that was given no limit. */
const MOST_PLAYOUTS = 2_000_000;

function moveOf(state: BattlesState, country: number, armies: number): Move {
  return state.phase === 'fight' ? attackOn(state, country) : { type: 'occupy', country, armies };
}

function instinctiveMove(state: BattlesState, random: Random): Move {
  const playout = new Playout(state, random);
  const { options } = playout;
  if (state.phase === 'occupy') playout.placements.listSome(random, SITES);
  else playout.listMoves();
  const option = options.draw(random, FAIR_SHARPNESS);
  return moveOf(state, options.countries[option]!, options.amounts[option]!);
}

function searchInFull(tree: Tree, budget: Budget): void {
  const playouts = Math.min(MOST_PLAYOUTS, tree.playout.playoutsToExhaust());
  tree.search(budget.part(FIRST_LOOK), playouts);
  if (tree.best().visits <= UNCATCHABLE * tree.root.visits) tree.search(budget, playouts);
}

/** A legal move for the player whose turn it is to occupy or attack; null in any other phase. */
export function chooseMove(state: BattlesState, level: Level, random: Random, budget: Budget): Move | null {
  if (state.phase !== 'occupy' && state.phase !== 'fight') return null;
  if (level === 'easy') return beginnersMove(state, random);
  if (level === 'fair') return instinctiveMove(state, random);
  const tree = new Tree(new Playout(state, random));
  if (tree.root.branches!.length > 1) {
    const solved = level === 'master' || state.phase === 'fight' ? solvedEnding(state, budget) : null;
    if (solved) return solved.move;
    if (level === 'master') searchInFull(tree, budget);
    else tree.search(budget, STRONG_PLAYOUTS);
  }
  const { country, armies } = tree.best();
  return moveOf(state, country, armies);
}
