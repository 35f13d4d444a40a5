import { describe, expect, test } from 'vitest';
import { solveFight } from '../../src/ai/battles/fight/solve';
import { nodeBudget } from '../../src/ai/budget';
import { provedMoves } from '../../src/classroom/puzzles/proof';
import { ADVICE, placedOn } from '../../src/game/battles/advice';
import { freeCountries } from '../../src/game/battles/state';
import { randomMap } from '../../src/geometry/generate/random-map';

const SIDES = { red: 0, blue: 1, nobody: null };
const [A, B, C, D, E, F] = [0, 1, 2, 3, 4, 5];

describe.each(ADVICE)('the advice "$name"', ({ map: recipe, before, ways }) => {
  const map = randomMap(...recipe);

  test.each(ways)('has a picture that $winner wins with best play', ({ placements, winner }) => {
    const state = placedOn(map, [...before, ...placements]);
    expect(solveFight(state, nodeBudget(1e6))).toMatchObject({ exact: true, winner: SIDES[winner] });
  });

  test('shows a move of Red’s that wins beside one that does not', () => {
    expect(placedOn(map, before).turn.side).toBe(0);
    expect(ways.map(({ winner }) => winner === 'red')).toEqual([true, false]);
  });
});

// The first is about all of Red's placements, and not about one.
test.each(ADVICE.slice(1))('in "$name" the marked move decides, whatever is placed after it', (advice) => {
  const moves = provedMoves(placedOn(randomMap(...advice.map), advice.before), nodeBudget(4e6));
  for (const { placements, winner } of advice.ways) {
    const [country, armies] = placements[0];
    const rated = moves.find(({ move }) => move.country === country && move.armies === armies);
    expect(rated.winner).toBe(SIDES[winner]);
  }
});

test('the words describe the maps', () => {
  const [, beside, more, safe, all] = ADVICE.map(({ map, before }) => placedOn(randomMap(...map), before));
  expect(beside.neighbours[E]).toContain(C);
  expect(beside.holdings[C]).toMatchObject({ seat: 1, armies: 5 });
  expect(beside.neighbours[A].map((next) => beside.holdings[next].seat)).toEqual([0]);
  expect(more.neighbours[B]).toContain(D);
  expect(more.holdings[D]).toMatchObject({ seat: 1, armies: 3 });
  expect(safe.neighbours[F].map((next) => safe.holdings[next].seat)).toEqual([0]);
  expect([freeCountries(all), all.reserves[0]]).toEqual([[E], 5]);
});
