import { clamp } from '../../../base/arithmetic';
import { accepted } from '../../../base/outcome';
import { between, pick, type Random } from '../../../base/random';
import { battles } from '../../../game/battles/rules';
import { freeCountries, moverOf, type BattlesState } from '../../../game/battles/state';
import { nodeBudget, type Budget } from '../../budget';
import { solveFight } from '../fight/solve';
import type { Move, Value } from '../solution';
import { valueOf } from './score';

/** The mean of more playouts than this hardly moves. */
const MOST_PLAYOUTS = 200;
const FIGHT_NODES = 2_000;
/** How far a placement may stray from an even share of the reserve, as a part of that share. */
const SPREAD = 0.5;

/** A plain placement that spreads the reserve over the turns that the mover can expect. */
function evenPlacement(state: BattlesState, random: Random): Move {
  const free = freeCountries(state);
  const reserve = state.reserves[moverOf(state)]!;
  const placing = state.sides.filter((seats) => seats.some((seat) => state.reserves[seat]! > 0)).length;
  const turns = Math.ceil(free.length / placing / state.sides[state.turn.side]!.length);
  const share =
    turns === 1 ? reserve : Math.round((reserve / turns) * between(random, 1 - SPREAD, 1 + SPREAD));
  return { type: 'occupy', country: pick(random, free), armies: clamp(share, 1, reserve) };
}

function playOut(start: BattlesState, random: Random, budget: Budget): number {
  let state = start;
  while (state.phase === 'occupy') {
    state = accepted(battles.play(state, evenPlacement(state, random)));
    budget.spend(state.holdings.length);
  }
  const nodes = budget.spend(FIGHT_NODES) ? 0 : FIGHT_NODES;
  return solveFight(state, nodeBudget(nodes)).lead;
}

/** The mean lead of games played on from `move`. One is played even with no budget left. */
export function estimateMove(state: BattlesState, move: Move, random: Random, budget: Budget): Value {
  const next = accepted(battles.play(state, move));
  let total = 0;
  let playouts = 0;
  do total += playOut(next, random, budget);
  while (++playouts < MOST_PLAYOUTS && !budget.spend(0));
  return valueOf(2 * Math.round(total / playouts), false);
}
