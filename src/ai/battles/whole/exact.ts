import { sum } from '../../../base/arithmetic';
import { freeCountries, moverOf, type BattlesState } from '../../../game/battles/state';
import type { Budget } from '../../budget';
import type { Move, RatedMove, Solution } from '../solution';
import { armiesOf, OutOfBudget, Prover, slotOf } from './prover';
import { leastScore, valueOf } from './score';

/** What a search proved before it finished or ran out of budget. */
export interface Proof {
  /** Null if the position was not solved. */
  readonly solution: Solution | null;
  /** The moves that were solved, in the order of `placementsOf`. */
  readonly moves: readonly RatedMove[];
}

/** The most turns that the placement can still take: the best guide to whether a search can finish. */
export function placementsLeft(state: BattlesState): number {
  return Math.min(freeCountries(state).length, sum(state.reserves));
}

export function placementsOf(state: BattlesState): Extract<Move, { type: 'occupy' }>[] {
  const length = state.reserves[moverOf(state)]!;
  return freeCountries(state).flatMap((country) =>
    Array.from({ length }, (_, less) => ({ type: 'occupy' as const, country, armies: less + 1 })),
  );
}

/** Walks from a guess to the lead. The tie-break is searched only if the counts come out equal. */
function findScore(prover: Prover, guess: number): number {
  let lead = guess;
  if (prover.reaches(leastScore(lead))) while (prover.reaches(leastScore(lead + 1))) lead++;
  else for (lead--; !prover.reaches(leastScore(lead));) lead--;
  if (lead !== 0 || prover.position.start.rules.tieBreak === 'none') return 2 * lead;
  return prover.reaches(0) ? Number(prover.reaches(1)) : -1;
}

function* rateMoves(prover: Prover, firstGuess: number): Generator<RatedMove> {
  const { position } = prover;
  let guess = firstGuess;
  for (const move of placementsOf(position.start)) {
    // The first of several alike countries fills the cache, from which the others are then read.
    const slot = position.open.findIndex(
      (other) => other === move.country || prover.symmetry.alike(other, move.country),
    );
    position.place(slot, move.armies, move.armies);
    const value = valueOf(findScore(prover, guess), true);
    position.lift(slot, move.armies);
    guess = value.lead;
    yield { ...value, move };
  }
}

/** Searches a two-sided state in `occupy` to the end of the fight, and with `all` each of its moves too. */
export function provePlacement(state: BattlesState, budget: Budget, all = false): Proof {
  const prover = new Prover(state, budget);
  let solution: Solution | null = null;
  const moves: RatedMove[] = [];
  try {
    const score = findScore(prover, 0);
    const best = prover.placementFor(score);
    const move: Move = {
      type: 'occupy',
      country: prover.position.open[slotOf(best)]!,
      armies: armiesOf(best),
    };
    solution = { ...valueOf(score, true), move };
    if (all) for (const rated of rateMoves(prover, solution.lead)) moves.push(rated);
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
  }
  return { solution, moves };
}
