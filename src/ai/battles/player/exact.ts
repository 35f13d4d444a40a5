import { sum } from '../../../base/arithmetic';
import type { BattlesState } from '../../../game/battles/state';
import type { Budget } from '../../budget';
import { LeafSolver } from '../fight/leaf';
import { solveFight } from '../fight/solve';
import type { Solution, Value } from '../solution';
import { placementsLeft, provePlacement } from '../whole/exact';
import type { PlayoutPosition } from './playout-position';

/** A proof is tried this close to the fight, or further from it when there are few amounts to choose from. */
const PROVABLE = [
  { placements: 4, armies: Infinity },
  { placements: 8, armies: 16 },
];
/** A proof that fails is wasted, so it gets only this much of the budget. */
const PROOF_SHARE = 0.4;
/** On larger maps, solving the fights of a search costs more than it tells. */
const MOST_COUNTRIES = 30;
/** The share of the budget that one fight may take, so that a hard one leaves enough for the search. */
const FIGHT_SHARE = 0.05;

/** The solvers' result for a two-sided game: for a fight, or for its last placements if they can be proved. */
export function solvedEnding(state: BattlesState, budget: Budget): Solution | null {
  if (state.sides.length !== 2) return null;
  if (state.phase !== 'occupy') return solveFight(state, budget);
  const left = placementsLeft(state);
  const isNear = PROVABLE.some(
    ({ placements, armies }) => left <= placements && sum(state.reserves) <= armies,
  );
  return isNear ? provePlacement(state, budget.part(PROOF_SHARE)).solution : null;
}

/** Solves the fights that a search of the placements arrives at. */
export class Fights {
  private readonly solver: LeafSolver | null;

  constructor(private readonly position: PlayoutPosition) {
    const { state, isDuel, size } = position;
    const pays = isDuel && state.phase === 'occupy' && size <= MOST_COUNTRIES;
    this.solver = pays ? new LeafSolver(state.neighbours, state.rules) : null;
  }

  isSolvable(): boolean {
    return this.solver !== null && this.position.phase === 'fight';
  }

  solve(firstAttacker: number, budget: Budget): Value {
    const solver = this.solver!;
    const { holder, armies, side, size } = this.position;
    const part = budget.part(FIGHT_SHARE);
    const lead = solver.lead(holder, armies, side, -size - 1, size + 1, part);
    const winner = lead === 0 ? solver.winnerOfTie(firstAttacker, part) : Number(lead < 0);
    return { exact: solver.exact, lead, winner };
  }
}
