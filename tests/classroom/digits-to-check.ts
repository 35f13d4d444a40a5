import { nodeBudget } from '../../src/ai/budget';
import { bestOf, lineAfter, provedMoves, temptingMoves } from '../../src/classroom/puzzles/proof';
import { sumOf } from '../../src/classroom/puzzles/sentences';

/** A measure of difficulty: the digits in all the sums of the winning line and of the lines after the tempting moves. */
export function digitsToCheck({ state }) {
  const budget = nodeBudget(4_000_000);
  const moves = provedMoves(state, budget);
  return [bestOf(moves, state.turn.side).move, ...temptingMoves(state, moves)]
    .flatMap((move) => lineAfter(state, move, budget))
    .map(({ before, move }) =>
      move.type === 'attack' ? sumOf(before, move.attackers, move.target) : move.armies,
    )
    .join('')
    .replace(/\D/g, '').length;
}
