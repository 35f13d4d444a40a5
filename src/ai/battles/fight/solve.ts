import { accepted } from '../../../base/outcome';
import { fullAttack, targetsOf } from '../../../game/battles/attacks';
import { talliesOf, verdictOf } from '../../../game/battles/count';
import { battles } from '../../../game/battles/rules';
import { firstAttacker, type BattlesState } from '../../../game/battles/state';
import { MAX_COUNTRIES } from '../../../geometry/map';
import type { Budget } from '../../budget';
import type { Move, RatedMove, Solution, SolveOptions, Value } from '../solution';
import { readFight } from './fight';
import { solver } from './solver';

function counted(state: BattlesState): Solution {
  const [first, second] = talliesOf(state);
  return {
    exact: true,
    lead: first!.standing - second!.standing,
    winner: verdictOf(state).winner,
    move: null,
  };
}

/** The same as `fullAttack`, read from the flat fight, which matters when the whole search takes microseconds. */
function attackOn(state: BattlesState, target: number): Move {
  const { side, mover, crews } = solver.fight;
  if (crews) return fullAttack(state, target) as Move;
  const attackers: number[] = [];
  for (const country of state.neighbours[target]!) if (side[country] === mover) attackers.push(country);
  return { type: 'attack', target, attackers };
}

function best(state: BattlesState, budget: Budget): Solution {
  if (state.phase === 'count') return counted(state);
  readFight(state, solver.fight);
  const lead = solver.lead(budget, -MAX_COUNTRIES - 1, MAX_COUNTRIES + 1);
  const winner =
    lead === 0 ? solver.winnerOfTie(state.rules.tieBreak, firstAttacker(state), budget) : lead > 0 ? 0 : 1;
  return { exact: solver.exact, lead, winner, move: attackOn(state, solver.target) };
}

function rated(state: BattlesState, move: Move, budget: Budget): RatedMove {
  return { ...best(accepted(battles.play(state, move)), budget), move };
}

/** Orders values for `side`: by the lead, then by who wins. */
function merit({ lead, winner }: Value, side: number): number {
  return 3 * (side === 0 ? lead : -lead) + (winner === null ? 0 : winner === side ? 1 : -1);
}

function withEveryMove(state: BattlesState, budget: Budget): Solution {
  const { side } = state.turn;
  const targets = targetsOf(state);
  const moves = targets.map((target, at) =>
    rated(state, fullAttack(state, target) as Move, budget.part(1 / (targets.length - at))),
  );
  // Moves that were solved quickly left some budget, which the unsolved ones now get.
  moves.forEach(({ exact, move }, at) => {
    if (exact || budget.spend(0)) return;
    const again = rated(state, move, budget);
    if (again.exact) moves[at] = again;
  });
  const chosen = moves.reduce((a, b) => (merit(b, side) > merit(a, side) ? b : a));
  return { ...chosen, exact: moves.every(({ exact }) => exact), moves };
}

/** Solves a two-sided game that is in its fight or over. `moves`, if asked for, is in the order of the targets. */
export function solveFight(state: BattlesState, budget: Budget, options?: SolveOptions): Solution {
  if (state.sides.length !== 2 || (state.phase !== 'fight' && state.phase !== 'count')) {
    throw new RangeError('Only the fight of a two-sided game can be solved here.');
  }
  if (!options?.all) return best(state, budget);
  return state.phase === 'count' ? { ...counted(state), moves: [] } : withEveryMove(state, budget);
}
