import { solveFight } from '../../ai/battles/fight/solve';
import { countryOf, type Move, type RatedMove } from '../../ai/battles/solution';
import { placementsLeft, provePlacement } from '../../ai/battles/whole/exact';
import type { Budget } from '../../ai/budget';
import { accepted } from '../../base/outcome';
import { battles } from '../../game/battles/rules';
import { freeCountries, moverOf, type BattlesState } from '../../game/battles/state';

/** With more placements to come no search finishes, so none is started. */
const MOST_PLACEMENTS = 16;

export interface Step {
  readonly before: BattlesState;
  readonly move: Move;
  readonly after: BattlesState;
}

/** Every move with its result under best play, or null unless all of them were proved within the budget. */
export function provedMoves(state: BattlesState, budget: Budget): readonly RatedMove[] | null {
  if (state.phase !== 'occupy') {
    const { exact, moves } = solveFight(state, budget, { all: true });
    return exact ? moves! : null;
  }
  if (placementsLeft(state) > MOST_PLACEMENTS) return null;
  const { moves } = provePlacement(state, budget, true);
  return moves.length === freeCountries(state).length * state.reserves[moverOf(state)]! ? moves : null;
}

/** Of equally good moves the last, which does not depend on the order of a search and places the most armies. */
export function bestOf(moves: readonly RatedMove[], side: number): RatedMove {
  const sign = side === 0 ? 1 : -1;
  return moves.reduce((best, each) => (sign * each.lead >= sign * best.lead ? each : best));
}

/** `first`, then best play by both sides to the count. Null if the budget runs out. */
export function lineAfter(state: BattlesState, first: Move, budget: Budget): Step[] | null {
  const steps: Step[] = [];
  for (let before = state, move = first; ;) {
    const after = accepted(battles.play(before, move));
    steps.push({ before, move, after });
    if (after.phase === 'count') return steps;
    const moves = provedMoves(after, budget);
    if (!moves) return null;
    before = after;
    move = bestOf(moves, after.turn.side).move;
  }
}

/**
 * The moves that fail and that somebody would try: every other attack, biggest target first; or one army too few and
 * one too many in the right country, and the best amount in each wrong one.
 */
export function temptingMoves(state: BattlesState, moves: readonly RatedMove[]): Move[] {
  const { side } = state.turn;
  const wins = (at: number, country: number): boolean =>
    moves[at]?.winner === side && countryOf(moves[at].move) === country;
  const failing = moves.filter(({ winner }) => winner !== side);
  if (state.phase === 'fight') {
    const size = (move: Move): number => state.holdings[countryOf(move)]!.armies;
    return failing.map(({ move }) => move).sort((a, b) => size(b) - size(a));
  }
  const nearMisses = moves.filter(
    ({ move, winner }, at) =>
      winner !== side && (wins(at - 1, countryOf(move)) || wins(at + 1, countryOf(move))),
  );
  const elsewhere = freeCountries(state)
    .map((country) => moves.filter(({ move }) => countryOf(move) === country))
    .filter((amounts) => amounts.every(({ winner }) => winner !== side))
    .map((amounts) => bestOf(amounts, side));
  return [...nearMisses, ...elsewhere].map(({ move }) => move);
}
