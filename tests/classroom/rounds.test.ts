import { describe, expect, test } from 'vitest';
import { accepted } from '../../src/base/outcome';
import { below, seededRandom } from '../../src/base/random';
import { newClass, SYSTEMS, withAbsence } from '../../src/classroom/class';
import { pairAll, SINGLE } from '../../src/classroom/matching';
import { withResult } from '../../src/classroom/results';
import { drawRound, withoutEmptyRound } from '../../src/classroom/rounds';
import { reseated } from '../../src/classroom/seating';
import { scoresOf } from '../../src/classroom/standings';
import { classOf, faultsOf, played } from './classes';

const seated = (round) => round.flatMap(({ sides }) => sides.flat()).sort((a, b) => a - b);
const meetings = (group) =>
  group.rounds
    .flat()
    .flatMap(({ sides: [red, blue] }) => red.flatMap((a) => blue.map((b) => String([a, b].sort()))));

test('a pairing is found exactly when trying every one finds one', () => {
  const random = seededRandom(1);
  for (let trial = 0; trial < 1500; trial++) {
    const everybody = [...Array(2 * (1 + below(random, 6))).keys()];
    const dice = everybody.map(() => everybody.map(() => random() < 0.3));
    const isAllowed = (a, b) => dice[Math.min(a, b)][Math.max(a, b)];
    const exists = ([a, ...rest]) =>
      a === undefined || rest.some((b) => isAllowed(a, b) && exists(rest.filter((c) => c !== b)));
    const mates = pairAll(
      everybody.map(() => SINGLE),
      isAllowed,
    );
    expect(mates?.every((b, a) => a !== b && mates[b] === a && isAllowed(a, b)) ?? false).toBe(
      exists(everybody),
    );
  }
});

test.each([2, 3, 4, 5, 9, 28, 29])('a round robin of %i brings all together, then says so', (size) => {
  const group = played(classOf(size), size - 1 + (size % 2));
  const drawn = group.rounds.flat().map(({ sides }) => String(sides.map(([first]) => first).sort()));
  expect(new Set(drawn).size).toBe((size * (size - 1)) / 2);
  for (const round of group.rounds) expect(seated(round)).toEqual([...Array(size).keys()]);
  expect(drawRound(group, seededRandom(2))).toEqual({ ok: false, code: 'all-met' });
});

describe.each(SYSTEMS)('%s', (system) => {
  test.each([27, 28, 300])('%i pupils meet nobody twice in ten rounds, and share the first move', (size) => {
    const group = played({ ...classOf(size), system }, 10);
    expect(new Set(meetings(group)).size).toBe(meetings(group).length);
    const leads = group.pupils.map(() => 0);
    for (const { sides } of group.rounds.flat())
      sides.forEach((side, seat) => side.forEach((pupil) => (leads[pupil] += seat ? -1 : 1)));
    expect(Math.max(...leads.map(Math.abs))).toBeLessThanOrEqual(2);
    const guests = group.rounds.flat().flatMap(({ sides }) => sides.flatMap((side) => side.slice(1)));
    expect(new Set(guests).size).toBe(10 * (size % 2));
  });
});

describe('Swiss rounds are fair, whatever the results', () => {
  const faults = (size, rounds) =>
    Array.from({ length: 40 }, (_, seed) =>
      faultsOf(played({ ...classOf(size), system: 'swiss' }, rounds, seed)),
    );

  test.each([4, 6, 8, 12])('%i pupils all meet', (size) => {
    for (const { rounds } of faults(size, size)) expect(rounds).toBe(size - 1);
  });

  test.each([3, 5, 7, 9])('%i pupils all meet, and are the guest in turn', (size) => {
    for (const fault of faults(size, size))
      expect(fault).toMatchObject({ rounds: size, isGuestOutOfTurn: false });
  });

  test.each([24, 25])('%i pupils mostly change colours, and never have one three times running', (size) => {
    for (const { hasThreeRunning, alternation } of faults(size, 7)) {
      expect(hasThreeRunning).toBe(false);
      expect(alternation).toBeGreaterThan(0.75);
    }
  });
});

test('Swiss pairs winners with winners', () => {
  let group = accepted(drawRound({ ...classOf(16), system: 'swiss' }, seededRandom(1)));
  for (let table = 1; table <= 8; table++)
    group = withResult(group, { round: 1, table }, { winner: table % 2, game: null });
  const scores = scoresOf(group);
  for (const { sides } of accepted(drawRound(group, seededRandom(2))).rounds[1])
    expect(scores[sides[0][0]].points).toBe(scores[sides[1][0]].points);
});

test('a round with a result is neither reseated nor taken back', () => {
  const group = played(classOf(4), 1);
  expect(reseated(withAbsence(group, 0, true)).rounds).toEqual(group.rounds);
  expect(withoutEmptyRound(group)).toBe(group);
  expect(withoutEmptyRound(accepted(drawRound(classOf(4), seededRandom(2))))).toEqual({
    ...classOf(4),
    takenBack: [1],
  });
});

test('one pupil is too few', () => {
  expect(drawRound(newClass('', ['Ada']), seededRandom(2))).toEqual({ ok: false, code: 'too-few' });
});
