import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chooseMove, NODES_FOR } from '../../../src/ai/battles/player/choose';
import { prospectsOf } from '../../../src/ai/battles/player/prospects';
import { nodeBudget, type Budget } from '../../../src/ai/budget';
import { sum } from '../../../src/base/arithmetic';
import { pick, seededRandom } from '../../../src/base/random';
import { battles } from '../../../src/game/battles/rules';
import { classicSetup } from '../../../src/game/battles/setup';
import type { BattlesState } from '../../../src/game/battles/state';
import { stateOf } from '../../../src/game/match/match';
import { LEVELS, type Level } from '../../../src/game/match/table';
import { occupy, position } from '../../game/games';
import { gamePlans } from '../../game/random-games';
import { after, emptyPosition, isOn, positionsOf, strip, workedExample } from './positions';

const choose = (state: BattlesState, level: Level, nodes: number) =>
  chooseMove(state, level, seededRandom(1), nodeBudget(nodes));
const prospects = (state: BattlesState, nodes = 3000) =>
  prospectsOf(state, seededRandom(1), nodeBudget(nodes));

function nodesSpent(state: BattlesState, level: Level, nodes: number): number {
  let spent = 0;
  const counting = (budget: Budget): Budget => ({
    spend(more) {
      spent += more;
      return budget.spend(more);
    },
    part: (share) => counting(budget.part(share)),
  });
  chooseMove(state, level, seededRandom(1), counting(nodeBudget(nodes)));
  return spent;
}

function inAnyPosition(check: (state: BattlesState, nodes: number) => void): void {
  const property = fc.property(gamePlans, fc.constantFrom(0, 30, 600), ([setup, seed], nodes) => {
    const state = pick(seededRandom(seed), positionsOf(setup, seed));
    fc.pre(state !== undefined);
    check(state, nodes);
  });
  fc.assert(property, { seed: 2, numRuns: 150 });
}

describe('chooseMove', () => {
  it('is legal at every level, for any teams, rules and budget', () => {
    inAnyPosition((state, nodes) => {
      for (const level of LEVELS) expect(battles.play(state, choose(state, level, nodes)!).ok).toBe(true);
    });
  });

  it('has no move while drawing or after the count', () => {
    expect(choose(battles.start(classicSetup()), 'master', 100)).toBeNull();
    expect(choose(after(workedExample, { type: 'count-now' }), 'easy', 100)).toBeNull();
  });

  it('plays out one against seven on 200 countries, with 70,000 armies in one hand', () => {
    let state = emptyPosition(200, strip(200), { armies: 10_000 }, [0, 1, 1, 1, 1, 1, 1, 1]);
    expect(state.reserves[0]).toBe(70_000);
    for (let turn = 0; isOn(state); turn++) {
      state = after(state, choose(state, turn % 20 === 0 ? 'master' : 'fair', 400)!);
    }
    expect(state.holdings).not.toContain(null);
  });

  it('gives the same move for the same seed and nodes', () => {
    const state = emptyPosition(12, strip(12));
    expect(choose(state, 'master', 3000)).toEqual(choose(state, 'master', 3000));
  });

  it('overruns its budget by one playout at most', () => {
    const state = emptyPosition(20, strip(20));
    for (const nodes of [0, 10, 2000]) expect(nodesSpent(state, 'master', nodes)).toBeLessThan(nodes + 60);
  });

  it('saves its budget when the move is forced, solved or below its level', () => {
    expect(nodesSpent(emptyPosition(1, []), 'master', NODES_FOR.master)).toBe(0);
    expect(nodesSpent(workedExample, 'master', NODES_FOR.master)).toBeLessThan(1000);
    expect(nodesSpent(emptyPosition(20, strip(20)), 'strong', Infinity)).toBeLessThan(NODES_FOR.strong);
  });

  it.each(['strong', 'master'] as const)('finds the winning attack of the worked example as %s', (level) => {
    expect(choose(workedExample, level, 1000)).toMatchObject({ type: 'attack', target: 1 });
  });

  it('saves its own country first in a fight of three sides', () => {
    // B and C crush A together, but neither can alone. D is harmless and can wait.
    const state = stateOf(position(['A10 E1', 'B6 C6', 'D9 F1'], 'AB AC AD'));
    const move = choose(state, 'master', 5000);
    expect([1, 2]).toContain(move?.type === 'attack' && move.target);
    expect(nodesSpent(state, 'master', NODES_FOR.master)).toBeLessThan(NODES_FOR.master / 10);
  });

  it('keeps an army for every country that a spent rival has left it', () => {
    let state = after(emptyPosition(12, strip(12), { armies: 11 }), occupy('A', 11));
    while (state.phase === 'occupy') state = after(state, choose(state, 'master', 2000)!);
    expect(state.holdings).not.toContain(null);
  });
});

describe('prospectsOf', () => {
  it('shares out one win among the sides', () => {
    inAnyPosition((state, nodes) => {
      const shares = prospects(state, nodes);
      expect(shares).toHaveLength(state.sides.length);
      expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
      expect(sum(shares)).toBeCloseTo(1);
    });
  });

  it('is certain about a fight', () => {
    expect(prospects(workedExample)).toEqual([1, 0]);
    expect(prospects(after(workedExample, { type: 'attack', target: 4, attackers: [2, 5] }))).toEqual([0, 1]);
  });

  it('goes by the house rules', () => {
    const held = ['A10 E28 F28', 'B3 C8 D50'];
    expect(prospects(stateOf(position(held, 'AB AC AD')))).toEqual([0.5, 0.5]);
    expect(prospects(stateOf(position(held, 'AB AC AD', { tieBreak: 'armies' })))).toEqual([1, 0]);
  });

  it('splits a certain draw', () => {
    expect(prospects(emptyPosition(2, []))).toEqual([0.5, 0.5]);
  });

  it('sees that spending everything at once loses', () => {
    expect(prospects(after(emptyPosition(14, strip(14)), occupy('G', 100)))[1]).toBeGreaterThan(0.95);
  });
});
