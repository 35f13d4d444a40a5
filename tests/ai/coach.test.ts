import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { threatsIn } from '../../src/ai/battles/coach/danger';
import { hintFor } from '../../src/ai/battles/coach/hint';
import { judge } from '../../src/ai/battles/coach/judgement';
import { reasonFor } from '../../src/ai/battles/coach/reasons';
import { turningPointsOf } from '../../src/ai/battles/coach/turning-points';
import { nodeBudget } from '../../src/ai/budget';
import { seededRandom } from '../../src/base/random';
import { battles } from '../../src/game/battles/rules';
import { stateOf } from '../../src/game/match/match';
import { attack, BLUE_WINS, game, occupy, play, position, RED_WINS, workedExample } from '../game/games';
import { gamePlans, randomGame } from '../game/random-games';

const judged = (match) => match.states.map((state) => judge(state, seededRandom(1), nodeBudget(20_000)));

describe('a hint', () => {
  test('in the worked example says to take B first, or it will take C', () => {
    expect(hintFor(stateOf(workedExample()), seededRandom(1), nodeBudget(10_000))).toEqual({
      move: attack('B', 'AC'),
      reason: { code: 'rescue', threat: { target: 2, attackers: [1, 4] } },
      outlook: 'win',
    });
  });

  test('admits a lost game, and an estimate', () => {
    const outlook = (match) => hintFor(stateOf(match), seededRandom(1), nodeBudget(5_000)).outlook;
    expect(outlook(play(workedExample(), RED_WINS[0]))).toBe('loss');
    expect(outlook(game({ drawn: 12, borders: 'AB BC CD DE EF FG GH HI IJ JK KL' }))).toBe('estimate');
  });

  test('says when an attack needs a country that may fall', () => {
    const state = stateOf(position(['A5 D9', 'B4 C6 E1'], 'AB AC DE'));
    expect(reasonFor(state, attack('B', 'A'))).toMatchObject({ code: 'fleeting', threat: { target: 0 } });
  });

  test('explains a placement', () => {
    const state = stateOf(
      play(game({ drawn: 5, borders: 'AB BC CD DE', armies: 20 }), occupy('A', 2), occupy('C', 12)),
    );
    expect(reasonFor(state, occupy('D', 13))).toEqual({
      code: 'threaten',
      threat: { target: 2, attackers: [3] },
    });
    expect(reasonFor(state, occupy('E', 8)).code).toBe('safe');
    expect(reasonFor(state, occupy('E', 7)).code).toBe('spot');
    expect(reasonFor(state, occupy('E', 1)).code).toBe('cheap');
  });

  test('is always a legal move, and "can never be crushed" is true', () => {
    let promises = 0;
    const property = fc.property(gamePlans, ([setup, seed]) => {
      const { states, log } = randomGame(setup, seed);
      const open = states.filter(({ phase }) => phase === 'occupy' || phase === 'fight');
      for (const state of open.slice(0, 3)) {
        expect(battles.play(state, hintFor(state, seededRandom(seed), nodeBudget(300)).move).ok).toBe(true);
      }
      log.forEach((move, index) => {
        if (move.type !== 'occupy' || reasonFor(states[index], move).code !== 'safe') return;
        expect(states.at(-1).holdings[move.country].crushedBy).toBeNull();
        promises++;
      });
    });
    fc.assert(property, { seed: 4, numRuns: 80 });
    expect(promises).toBeGreaterThan(70);
  });
});

test('a country is in danger when its enemies together have more', () => {
  expect(threatsIn(stateOf(workedExample())).map(({ target }) => target)).toEqual([0, 1, 2, 4]);
});

describe('the review', () => {
  test('proves which attack threw the worked example away', () => {
    const match = play(workedExample(), ...BLUE_WINS);
    const judgements = judged(match);
    expect(judgements[6]).toEqual({ shares: [1, 0], exact: true, best: attack('B', 'AC') });
    expect(turningPointsOf(match.log, match.states, judgements).filter(({ move }) => move >= 6)).toEqual([
      { move: 6, swing: 1, exact: true },
    ]);
  });

  test('finds no fault in a fight that was played well', () => {
    const match = play(workedExample(), ...RED_WINS);
    expect(turningPointsOf(match.log, match.states, judged(match)).filter(({ move }) => move >= 6)).toEqual(
      [],
    );
  });

  test('only estimates with three sides, until the count', () => {
    const match = play(position(['A5', 'B3', 'C1'], 'AB BC'), attack('B', 'A'));
    expect(judged(match).map(({ exact }) => exact)).toEqual([false, false, false, false, true]);
  });
});
