import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { solve } from '../../../src/ai/battles/solve';
import { nodeBudget, timeBudget } from '../../../src/ai/budget';
import { below, pick, seededRandom } from '../../../src/base/random';
import { ENDINGS, FIRST_ATTACKS, TIE_BREAKS } from '../../../src/game/battles/house-rules';
import { battles } from '../../../src/game/battles/rules';
import type { BattlesState } from '../../../src/game/battles/state';
import {
  after,
  complete,
  cycle,
  filledTo,
  legalMoves,
  matching,
  minimax,
  opening,
  path,
  type Result,
} from './positions';

const endless = () => nodeBudget(Infinity);
const RUNS = Number(process.env.WHOLE_GAME_RUNS ?? 30);

function randomPosition(
  seed: number,
  size: number,
  free: number,
  armies: number,
  sides: number[],
): BattlesState {
  const random = seededRandom(seed);
  const density = random();
  const borders = complete(size).filter(() => random() < 0.2 + 0.7 * density);
  const rules = {
    armies: sides.map(() => 1 + below(random, armies)),
    teamArmies: 'each-player' as const,
    ending: pick(random, ENDINGS),
    firstAttack: pick(random, FIRST_ATTACKS),
    tieBreak: pick(random, TIE_BREAKS),
    alliesCombine: random() < 0.5,
  };
  return filledTo(opening(size, borders, rules, sides), free, random);
}

function expectMinimax(state: BattlesState): void {
  const known = new Map<string, Result>();
  const truth = minimax(state, known);
  const { move, ...value } = solve(state, endless());
  expect(value).toEqual({ exact: true, ...truth });
  if (state.phase === 'count') return;
  expect(minimax(after(state, move!), known)).toEqual(truth);
  expect(solve(state, endless(), { all: true }).moves).toEqual(
    legalMoves(state).map((legal) => ({ move: legal, exact: true, ...minimax(after(state, legal), known) })),
  );
}

describe('against plain minimax, under every house rule', () => {
  it.each([
    ['whole games', 4, 4, 5, [0, 1]],
    ['whole games with few armies', 5, 5, 3, [0, 1]],
    ['the last two placements, with large reserves', 6, 2, 30, [0, 1]],
    ['the last three placements', 8, 3, 12, [0, 1]],
    ['three placements with reserves wide enough for ranges', 4, 3, 36, [0, 1]],
    ['the last four placements', 6, 4, 6, [0, 1]],
    ['two teams', 7, 3, 5, [0, 1, 0, 1]],
    ['one against two', 6, 3, 6, [0, 1, 1]],
  ])(
    'solves %s',
    (_, size, free, armies, sides) => {
      // Plain minimax tries every amount at every turn, so it can afford fewer large games.
      const runs = armies ** free > 10_000 ? RUNS / 4 : RUNS;
      const property = fc.property(fc.noBias(fc.integer()), (seed) =>
        expectMinimax(randomPosition(seed, size, free, armies, sides)),
      );
      fc.assert(property, { seed: 1, numRuns: Math.ceil(runs), endOnFailure: true });
    },
    600_000,
  );
});

describe('small maps', () => {
  // Krishnan, Misra and Nanoti, "A Little Aggression Goes a Long Way", arXiv:2406.05742.
  it.each([3, 4, 5])('draws the cycle of %i under the rules of the paper', (size) => {
    for (let armies = 3; armies <= 30; armies++) {
      const state = opening(size, cycle(size), { armies, firstAttack: 'first-out', tieBreak: 'armies' });
      expect(solve(state, endless()), `${armies} armies`).toMatchObject({ exact: true, winner: null });
    }
  });

  it.each([2, 4, 6, 8])(
    'never lets the first player win a matching of %i, where the second can mirror',
    (size) => {
      for (let armies = 1; armies <= 9; armies++) {
        const state = opening(size, matching(size), { armies, firstAttack: 'first-out', tieBreak: 'armies' });
        const { exact, winner } = solve(state, endless());
        expect([exact, winner === 0], `${armies} armies`).toEqual([true, false]);
      }
    },
  );

  it('finds that 2 armies are too few to draw the cycle of 5', () => {
    const state = opening(5, cycle(5), { armies: 2, firstAttack: 'first-out', tieBreak: 'armies' });
    expectMinimax(state);
    expect(solve(state, endless())).toMatchObject({ lead: 0, winner: 1 });
  });

  it.each([
    ['path', path(7)],
    ['cycle', cycle(7)],
    ['matching', matching(7)],
  ])('rates every move on the %s of 7 with 7 armies in a million nodes', (_, borders) => {
    const { exact, lead, moves } = solve(opening(7, borders, { armies: 7 }), nodeBudget(1e6), { all: true });
    expect(exact).toBe(true);
    expect(moves).toHaveLength(49);
    expect(Math.max(...moves!.map((move) => move.lead))).toBe(lead);
  });
});

describe('past the budget', () => {
  it.each([0, 5_000])('gives an estimate and a legal move with %i nodes', (nodes) => {
    const state = opening(12, cycle(12), { armies: 20 });
    const { exact, lead, move, moves } = solve(state, nodeBudget(nodes), { all: true });
    expect(exact).toBe(false);
    expect(Math.abs(lead)).toBeLessThanOrEqual(6);
    expect(battles.play(state, move!).ok).toBe(true);
    expect(moves!.map((rated) => rated.move)).toEqual(legalMoves(state));
  });

  it('sees that a far larger reserve wins', () => {
    expect(solve(opening(30, cycle(30), { armies: [3, 90] }), nodeBudget(20_000))).toMatchObject({
      exact: false,
      winner: 1,
    });
  });

  it('stops when the clock says so', () => {
    let ticks = 0;
    solve(
      opening(14, path(14), {}),
      timeBudget(200, () => ticks++),
    );
    expect(ticks).toBeLessThan(220);
  });
});
