import { describe, expect, it } from 'vitest';
import { LeafSolver, NONE } from '../../../src/ai/battles/fight/leaf';
import { solveFight } from '../../../src/ai/battles/fight/solve';
import type { Value } from '../../../src/ai/battles/solution';
import { nodeBudget, type Budget } from '../../../src/ai/budget';
import { fullAttack, targetsOf } from '../../../src/game/battles/attacks';
import { talliesOf, verdictOf } from '../../../src/game/battles/count';
import { handOver } from '../../../src/game/battles/phases';
import { battles } from '../../../src/game/battles/rules';
import { classicSetup } from '../../../src/game/battles/setup';
import { firstAttacker, standing, type BattlesState } from '../../../src/game/battles/state';
import { randomMap } from '../../../src/geometry/generate/random-map';
import { after, oddFight, planarFight } from './fights';
import { minimax } from './minimax';

const CLASSIC = { ending: 'all-stuck', alliesCombine: true } as const;
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const ample = () => nodeBudget(1e9);
const valueOf = ({ exact, lead, winner }: Value): Value => ({ exact, lead, winner });

/** Minimax through the rules themselves. */
function played(state: BattlesState): Value {
  if (state.phase === 'count') {
    const [first, second] = talliesOf(state);
    return { exact: true, lead: first.standing - second.standing, winner: verdictOf(state).winner };
  }
  const merit = ({ lead, winner }: Value) =>
    (1 - 2 * state.turn.side) * (10 * lead + (winner === null ? 0 : 1 - 2 * winner));
  const values = targetsOf(state).map((target) => played(after(state, fullAttack(state, target))));
  return values.reduce((a, b) => (merit(b) > merit(a) ? b : a));
}

function expectSolved(state: BattlesState, seed: number) {
  const truth = minimax(state);
  const solution = solveFight(state, ample());
  expect(valueOf(solution), `seed ${seed}`).toEqual(truth);
  if (state.phase === 'count') expect(solution.move).toBeNull();
  else expect(minimax(after(state, solution.move!)), `the move of seed ${seed}`).toEqual(truth);
}

/** The same fight with `pairs` more countries a side, each beside one enemy, and `surplus` armies between them. */
function padded(state: BattlesState, pairs: number, surplus = 0): BattlesState {
  const added = seeds(2 * pairs);
  const neighbours = [
    ...added.map((country) => [country ^ 1]),
    ...state.neighbours.map((around) => around.map((country) => country + added.length)),
  ];
  // The sides take it in turns to be the stronger, so that an even number of pairs changes no count.
  const armiesOf = (country: number) => 10_000 - surplus * ((country ^ (country >> 1)) & 1);
  const holdings = added.map((country) => ({
    seat: country % 2,
    armies: armiesOf(country),
    crushedBy: null,
  }));
  return { ...state, neighbours, holdings: [...holdings, ...state.holdings] };
}

describe('the oracle', () => {
  it('agrees with a minimax through the rules', () => {
    for (const seed of seeds(600))
      expect(minimax(oddFight(seed, 9)), `seed ${seed}`).toEqual(played(oddFight(seed, 9)));
  });
});

describe('solveFight', () => {
  it('finds the value and a move that keeps it, under every house rule', () => {
    for (const seed of seeds(1200)) expectSolved(oddFight(seed, 13), seed);
  });

  it('does so in classic fights large enough for the cache', () => {
    for (const seed of seeds(100)) expectSolved(oddFight(seed, 18, CLASSIC), seed);
    const map = randomMap(21, 1);
    for (const seed of seeds(20)) expectSolved(planarFight(map, seed, { tieBreak: 'armies' }), seed);
  });

  it('is not misled by more countries than fit in a bit set', () => {
    for (const seed of seeds(300)) {
      const state = oddFight(seed, 12, seed % 2 ? CLASSIC : {});
      expect(valueOf(solveFight(padded(state, 22 + (seed % 73)), ample())), `seed ${seed}`).toEqual(
        minimax(state),
      );
    }
  });

  it('sets aside a crowd of doomed countries at no cost', () => {
    for (const seed of seeds(200)) {
      const state = oddFight(seed, 12, CLASSIC);
      if (state.phase === 'count') continue;
      const crowded = padded(state, 94, 1);
      const solution = solveFight(crowded, nodeBudget(1000));
      expect(valueOf(solution), `seed ${seed}`).toEqual(minimax(state));
      expect(valueOf(solveFight(after(crowded, solution.move!), nodeBudget(1000)))).toEqual(
        valueOf(solution),
      );
    }
  });

  it('agrees with its general prover on fights beyond the oracle', () => {
    const map = randomMap(26, 1);
    for (const seed of seeds(10)) {
      const state = planarFight(map, seed);
      // A team-mate without a country changes nothing but the prover.
      const rules = { ...state.rules, alliesCombine: false };
      const team = handOver({ ...state, rules, sides: [[0, 2], [1]], sideOfSeat: [0, 1, 0] }, state.turn);
      expect(valueOf(solveFight(state, ample()))).toEqual(valueOf(solveFight(team, ample())));
    }
  });

  it('rates every move when asked', () => {
    for (const seed of seeds(150)) {
      const state = oddFight(seed, 11);
      const solution = solveFight(state, ample(), { all: true });
      const moves =
        state.phase === 'count' ? [] : targetsOf(state).map((target) => fullAttack(state, target));
      expect(solution.moves).toEqual(moves.map((move) => ({ ...minimax(after(state, move)), move })));
      expect(valueOf(solution)).toEqual(minimax(state));
    }
  });

  it('refuses a game that has not reached its fight', () => {
    expect(() => solveFight(battles.start(classicSetup()), ample())).toThrow(RangeError);
  });
});

describe('past its budget', () => {
  const huge = planarFight(randomMap(200, 1), 1);
  const map = randomMap(50, 1);

  it('gives a legal move and an estimate, and stops soon', () => {
    let spent = 0;
    const counting = (budget: Budget): Budget => ({
      spend: (nodes) => ((spent += nodes), budget.spend(nodes)),
      part: (share) => counting(budget.part(share)),
    });
    const solution = solveFight(huge, counting(nodeBudget(50_000)));
    expect(solution.exact).toBe(false);
    expect(battles.play(huge, solution.move!).ok).toBe(true);
    expect(spent).toBeLessThan(53_000);
  });

  it('estimates within a country on average', () => {
    const errors = seeds(20).flatMap((seed) => {
      const state = planarFight(map, seed);
      const { exact, lead } = solveFight(state, nodeBudget(300));
      return exact ? [] : [Math.abs(lead - solveFight(state, ample()).lead)];
    });
    expect(errors.length).toBeGreaterThan(5);
    expect(errors.reduce((a, b) => a + b) / errors.length).toBeLessThanOrEqual(1);
  });

  it('answers the same whatever was solved before', () => {
    const answers = () => seeds(12).map((seed) => solveFight(planarFight(map, seed), nodeBudget(2000)));
    const first = answers();
    solveFight(huge, nodeBudget(100_000));
    expect(answers()).toEqual(first);
  });
});

describe('LeafSolver', () => {
  it('is exact inside its window and gives a true bound outside it', () => {
    for (const seed of seeds(500)) {
      const state = oddFight(seed, 12, { alliesCombine: true });
      if (state.phase === 'count') continue;
      const side = state.holdings.map(
        (_, country) => state.sideOfSeat[standing(state, country)?.seat ?? -1] ?? NONE,
      );
      const armies = state.holdings.map((holding) => holding?.armies ?? 0);
      const leaf = new LeafSolver(state.neighbours, state.rules);
      const truth = minimax(state);
      const alpha = (seed % 7) - 4;
      const beta = alpha + 1 + (seed % 3);
      const bound = leaf.lead(side, armies, state.turn.side, alpha, beta);
      if (bound > alpha) expect(truth.lead).toBeGreaterThanOrEqual(bound);
      if (bound < beta) expect(truth.lead).toBeLessThanOrEqual(bound);
      expect(leaf.lead(side, armies, state.turn.side)).toBe(truth.lead);
      if (truth.lead === 0) expect(leaf.winnerOfTie(firstAttacker(state))).toBe(truth.winner);
    }
  });

  it('skips a mover who is stuck, unless that ends the game', () => {
    const leadUnder = (ending: 'all-stuck' | 'first-stuck') =>
      new LeafSolver([[1], [0]], { ending, tieBreak: 'none' }).lead([0, 1], [1, 2], 0);
    expect(leadUnder('all-stuck')).toBe(-1);
    expect(leadUnder('first-stuck')).toBe(0);
  });
});
