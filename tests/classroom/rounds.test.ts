import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { accepted } from '../../src/base/outcome';
import { below, seededRandom } from '../../src/base/random';
import {
  isInUse,
  newClass,
  SYSTEMS,
  withAbsence,
  withLatecomer,
  withResult,
} from '../../src/classroom/class';
import { pairAll, SINGLE } from '../../src/classroom/matching';
import { drawRound, withoutEmptyRound } from '../../src/classroom/rounds';
import { reseated } from '../../src/classroom/seating';
import { scoresOf } from '../../src/classroom/standings';
import { makeClass, parseClass } from '../../src/storage/class';
import { classOf, played } from './classes';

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

  test('whoever comes and goes, all who are here sit at one table, without repeats', () => {
    const events = fc.array(fc.tuple(fc.constantFrom('draw', 'toggle', 'toggle', 'late'), fc.nat()), {
      maxLength: 25,
      size: 'max',
    });
    const counts = { drawn: 0, seated: 0 };
    fc.assert(
      fc.property(
        fc.integer({ min: 2, max: 15 }),
        fc.integer({ min: 1, max: 4 }),
        events,
        (size, teamSize, steps) => {
          let group = accepted(drawRound({ ...classOf(size), system, teamSize }, seededRandom(size)));
          for (const [step, number] of steps) {
            const pupil = number % group.pupils.length;
            if (step === 'draw') {
              const next = drawRound(group, seededRandom(number));
              if (next.ok) group = next.value;
              counts.drawn += Number(next.ok);
            } else if (step === 'late') group = reseated(withLatecomer(group, 'Late'));
            else group = reseated(withAbsence(group, pupil, !group.absent.includes(pupil)));
            const here = [...group.pupils.keys()].filter((one) => !group.absent.includes(one));
            if (group.rounds.at(-1).some(isInUse)) {
              expect(seated(group.rounds.at(-1))).toEqual(here);
              counts.seated++;
            }
            expect(parseClass(makeClass(group)).ok).toBe(true);
          }
          const teamOf = ([first]) => group.teams.findIndex((team) => team.includes(first));
          const drawn = group.rounds
            .flat()
            .filter(isInUse)
            .map(({ sides }) => String(sides.map(teamOf).sort()));
          expect(new Set(drawn).size).toBe(drawn.length);
        },
      ),
      { seed: 1 },
    );
    expect(counts.drawn).toBeGreaterThan(50);
    expect(counts.seated).toBeGreaterThan(500);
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

test('two absences after the draw bring the two opponents together, and move nobody else', () => {
  const before = accepted(drawRound(classOf(8), seededRandom(1)));
  const [one, two, ...others] = before.rounds[0];
  const after = [one, two].reduce(
    (group, { sides }) => reseated(withAbsence(group, sides[0][0], true)),
    before,
  );
  expect(after.rounds[0].slice(2)).toEqual(others);
  expect(seated(after.rounds[0].slice(0, 2).filter(isInUse))).toEqual(
    seated([{ sides: [one.sides[1], two.sides[1]] }]),
  );
});

test('a round with a result is neither reseated nor taken back', () => {
  const group = played(classOf(4), 1);
  expect(reseated(withAbsence(group, 0, true)).rounds).toEqual(group.rounds);
  expect(withoutEmptyRound(group)).toBe(group);
  expect(withoutEmptyRound(accepted(drawRound(classOf(4), seededRandom(2))))).toEqual(classOf(4));
});

test('one pupil is too few', () => {
  expect(drawRound(newClass('', ['Ada']), seededRandom(2))).toEqual({ ok: false, code: 'too-few' });
});
