import { expect, test } from 'vitest';
import { seriesAfter } from '../../../src/game/match/table';
import { gameNumberOf, standingsOf } from '../../../src/game/powers/standings';

test('the most points lead, and equal points share a place', () => {
  expect(standingsOf([4, 5, 2, 2, 1]).map(({ seat, place }) => [seat, place])).toEqual([
    [1, 1],
    [0, 2],
    [2, 3],
    [3, 3],
    [4, 5],
  ]);
});

test('a game with a shared win counts towards the number of the next', () => {
  const fresh = { wins: [0, 0], draws: 0 };
  expect(gameNumberOf(fresh)).toBe(1);
  expect(gameNumberOf(seriesAfter(seriesAfter(fresh, 1), null))).toBe(3);
});
