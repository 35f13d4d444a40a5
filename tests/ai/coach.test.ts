import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { threatsIn } from '../../src/ai/battles/coach/danger';
import { hintFor } from '../../src/ai/battles/coach/hint';
import { shareOf } from '../../src/ai/battles/coach/judgement';
import { judgeTry } from '../../src/ai/battles/coach/retry';
import { isMove, isSameMove, reviewOf } from '../../src/ai/battles/coach/review';
import { courseOf, turningPointsOf } from '../../src/ai/battles/coach/turning-points';
import { solve } from '../../src/ai/battles/solve';
import { nodeBudget } from '../../src/ai/budget';
import { sum } from '../../src/base/arithmetic';
import { battles } from '../../src/game/battles/rules';
import { stateOf } from '../../src/game/match/match';
import { attack, BLUE_WINS, game, occupy, play, RED_WINS, workedExample } from '../game/games';
import { gamePlans, randomGame } from '../game/random-games';

const QUICK = { estimate: 300, proof: 2_000 };
const reviewed = ({ log, states }) => [...reviewOf(log, states, [QUICK])].at(-1);
const pointsIn = (match) => turningPointsOf(match.log, match.states, reviewed(match));
const proved = (share) => ({ shares: [share, 1 - share], exact: true });
const [RED, BLUE] = [1, 0].map((share) => proved(share));

describe('a hint', () => {
  test('in the worked example says to take B first, or it will take C', () => {
    expect(hintFor(stateOf(workedExample()))).toEqual({
      move: attack('B', 'AC'),
      reason: { code: 'rescue', threat: { target: 2, attackers: [1, 4] } },
      outlook: 'win',
    });
  });

  test('admits a lost game, and an estimate', () => {
    const outlook = (match) => hintFor(stateOf(match), QUICK).outlook;
    expect(outlook(play(workedExample(), RED_WINS[0]))).toBe('loss');
    expect(outlook(game({ drawn: 12, borders: 'AB BC CD DE EF FG GH HI IJ JK KL' }))).toBe('estimate');
  });

  test('is always a legal move', () => {
    const property = fc.property(gamePlans, ([setup, seed]) => {
      const open = randomGame(setup, seed).states.filter(
        ({ phase }) => phase === 'occupy' || phase === 'fight',
      );
      for (const state of open.slice(0, 3))
        expect(battles.play(state, hintFor(state, QUICK).move).ok).toBe(true);
    });
    fc.assert(property, { seed: 4, numRuns: 80 });
  });
});

test('a country is in danger when its enemies together have more', () => {
  expect(threatsIn(stateOf(workedExample())).map(({ target }) => target)).toEqual([0, 1, 2, 4]);
});

describe('the review', () => {
  test('proves which attack threw the worked example away, and gives each move its own result', () => {
    expect(pointsIn(play(workedExample(), ...BLUE_WINS)).filter(({ at }) => at >= 6)).toEqual([
      {
        at: 6,
        played: { move: BLUE_WINS[0], chances: BLUE },
        better: { move: attack('B', 'AC'), chances: RED },
      },
    ]);
  });

  test('finds no fault in a fight that was played well', () => {
    expect(pointsIn(play(workedExample(), ...RED_WINS)).filter(({ at }) => at >= 6)).toEqual([]);
  });

  test('covers the whole game roughly before anything but the result is final', () => {
    const { log, states } = play(workedExample(), ...BLUE_WINS);
    const steps = [...reviewOf(log, states, [{ estimate: 50, proof: 0 }, QUICK])];
    const rough = steps.find(({ judgements }) => judgements[0]);
    expect([rough.finalFrom, steps.at(-1).finalFrom]).toEqual([log.length, 0]);
    expect(turningPointsOf(log, states, rough)).toEqual([]);
  });

  test('never contradicts a proof or itself, and every large fall is a turning point', () => {
    const seen = { proofs: 0, points: 0, crowdedPoints: 0 };
    const property = fc.property(gamePlans, ([setup, seed]) => {
      const { log, states } = randomGame(setup, seed);
      const isCrowded = states[0].sides.length > 2;
      const review = reviewed({ log, states });
      const points = turningPointsOf(log, states, review);
      log.forEach((move, at) => {
        if (!isMove(move)) return;
        const [state, before, next] = [states[at], review.judgements[at], review.judgements[at + 1]];
        const { side } = state.turn;
        const fall = shareOf(before, side) - shareOf(next, side);
        expect(sum(before.shares)).toBeCloseTo(1, 1);
        expect(fall).toBeGreaterThanOrEqual(-1e-9);
        if (next.exact && shareOf(next, side) === 1)
          expect(before).toEqual({ shares: next.shares, exact: true });
        const point = points.find((each) => each.at === at);
        expect(Boolean(point)).toBe(fall > 0.249);
        if (point) {
          expect(isSameMove(point.better.move, move)).toBe(false);
          expect(judgeTry(state, point, point.better.move, QUICK).isGood).toBe(true);
          expect(judgeTry(state, point, move, QUICK).isGood).toBe(false);
          seen[isCrowded ? 'crowdedPoints' : 'points']++;
        }
        if (isCrowded || !before.exact || state.phase !== 'fight') return;
        const { winner } = solve(state, nodeBudget(1e6));
        expect(shareOf(before, 0)).toBe(winner === null ? 0.5 : 1 - winner);
        seen.proofs++;
      });
    });
    fc.assert(property, { seed: 4, numRuns: 120 });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(15);
  });

  test('of three sides splits a draw among its leaders, and claims no proof where there was a choice', () => {
    const start = game({ sides: [0, 1, 2], drawn: 5, borders: 'AB BC CD DE', armies: 4 });
    const match = play(start, ...[...'ABCDE'].map((country) => occupy(country, 1)));
    const { judgements } = reviewed(match);
    expect(judgements.at(-1)).toEqual({ shares: [0.5, 0.5, 0], exact: true });
    expect(judgements[start.log.length]).toMatchObject({ exact: false, shares: { length: 3 } });
  });

  test('says of a game with no turning point what its graph shows', () => {
    const course = (log, ...shares) =>
      courseOf(log, {
        judgements: shares.map((share) => ({ shares: [share, 1 - share], exact: false })),
        finalFrom: 0,
      });
    const moves = [occupy('A', 1), occupy('B', 1)];
    expect(course(moves, 0.9, 0.8, 0.95)).toBe('level');
    expect(course(moves, 0.7, 0.5, 0.3)).toBe('drift');
    expect(course([moves[0], { type: 'resign', seat: 0 }], 0.9, 0.9, 0)).toBe('cut');
  });
});

describe('a try in the place of a mistake', () => {
  test('that fails is answered', () => {
    const match = play(workedExample(), ...BLUE_WINS);
    const tried = judgeTry(match.states[6], pointsIn(match).at(-1), BLUE_WINS[0]);
    expect(tried).toMatchObject({
      isGood: false,
      chances: BLUE,
      reply: { move: { target: 2 }, outlook: 'win' },
    });
  });

  test('is good exactly when the solver gives it the result of the best move', () => {
    const state = stateOf(
      play(game({ drawn: 5, borders: 'AB BC CD DE', armies: 8 }), occupy('A', 1), occupy('B', 5)),
    );
    const best = solve(state, nodeBudget(1e6), { all: true });
    const bad = best.moves.find(({ winner }) => winner !== best.winner);
    const option = ({ move, winner }) => ({
      move,
      chances: proved(winner === null ? 0.5 : 1 - winner),
    });
    const point = { at: 2, played: option(bad), better: option(best) };
    const good = best.moves.filter(({ move }) => judgeTry(state, point, move).isGood);
    expect(good).toEqual(best.moves.filter(({ winner }) => winner === best.winner));
    expect(good.length).toBeGreaterThan(1);
  });
});
