import { expect, test } from 'vitest';
import { inSteps, mistakeIn, signBetween, sumsBySeat } from '../../src/classroom/sums';
import { battlesView } from '../../src/host/battles/view';
import { game, occupy, play } from '../game/games';

const plus = (...terms) => ({ operator: '+', terms });
const minus = (...terms) => ({ operator: '−', terms });

test.each([
  [plus(15, 25), 40, null],
  [minus(10, 10), 0, null],
  [plus(15, 25), 30, 'tens'],
  [plus(15, 25), 41, 'close'],
  [plus(4, 3, 6), 7, 'missed'],
  [minus(10, 4), 14, 'added'],
  [minus(100, 15), 95, 'tens'],
  [minus(20, 3), 19, 'high'],
  [plus(8, 9), 12, 'low'],
])('%j answered with %i is told as %s', (sum, given, mistake) => {
  expect(mistakeIn(sum, given)).toBe(mistake);
});

test('a sum is broken into steps, with the last one left to do', () => {
  expect(inSteps(plus(15, 25))).toBe('15 + 20 = 35, 35 + 5 = ?');
  expect(inSteps(minus(100, 37))).toBe('100 − 30 = 70, 70 − 7 = ?');
  expect(inSteps(plus(4, 3, 6))).toBe('4 + 3 = 7, 7 + 6 = ?');
  expect(inSteps(minus(10, 4))).toBeNull();
});

test('the sign compares the attack with the defence', () => {
  expect([signBetween(6, 5), signBetween(5, 5), signBetween(4, 5)]).toEqual(['>', '=', '<']);
});

test('the sums of a game are counted for whoever did them', () => {
  const match = play(
    game({ drawn: 5, borders: 'AB BC CD DE' }),
    { ...occupy('A', 5), sums: [1, 1] },
    occupy('B', 5),
    { ...occupy('C', 5), sums: [1, 0] },
    { ...occupy('D', 5), sums: [1, 1] },
  );
  expect(sumsBySeat(battlesView(match))).toEqual([
    [2, 1],
    [1, 1],
  ]);
});
