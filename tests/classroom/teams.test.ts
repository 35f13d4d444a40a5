import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/base/random';
import { makeTeams } from '../../src/classroom/teams';

test.each([
  [2, 1, [1, 1]],
  [5, 1, [1, 1, 1, 2]],
  [7, 2, [1, 2, 2, 2]],
  [9, 2, [2, 2, 2, 3]],
  [3, 10, [1, 2]],
  [28, 3, [2, 2, 3, 3, 3, 3, 3, 3, 3, 3]],
])('%i pupils in teams of %i', (pupils, size, sizes) => {
  expect(makeTeams(pupils, size, seededRandom(1)).map((team) => team.length)).toEqual(sizes);
});

test('everybody is in one of an even number of teams, and no other number comes nearer the size', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 120 }), fc.integer({ min: 1, max: 12 }), (pupils, size) => {
      const teams = makeTeams(pupils, size, seededRandom(pupils));
      const sizes = teams.map((team) => team.length);
      expect(teams.flat().sort((a, b) => a - b)).toEqual([...Array(pupils).keys()]);
      expect(teams.length % 2).toBe(0);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.max(1, Math.max(...sizes) - 1));
      const misses = Array.from({ length: pupils >> 1 }, (_, at) => Math.abs(pupils / (2 * at + 2) - size));
      expect(Math.abs(pupils / teams.length - size)).toBeCloseTo(Math.min(...misses));
    }),
    { seed: 1 },
  );
});

test('the seed decides the teams', () => {
  const [one, again, other] = [1, 1, 2].map((seed) => makeTeams(20, 2, seededRandom(seed)));
  expect(again).toEqual(one);
  expect(other).not.toEqual(one);
});

test('one pupil cannot play', () => {
  expect(() => makeTeams(1, 1, seededRandom(1))).toThrow('at least two');
});
