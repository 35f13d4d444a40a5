import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accepted } from '../../src/base/outcome';
import { seededRandom, shuffled } from '../../src/base/random';
import { isInUse, isOpen, playersAt, SYSTEMS, withAbsence, withLatecomer } from '../../src/classroom/class';
import { colourTally } from '../../src/classroom/comparison';
import {
  leftOut,
  scoreOf,
  withHandedIn,
  withoutResult,
  withPlayer,
  withWinner,
} from '../../src/classroom/results';
import { drawRound } from '../../src/classroom/rounds';
import { reseated, unseated } from '../../src/classroom/seating';
import { scoresOf } from '../../src/classroom/standings';
import { makeClass, parseClass } from '../../src/storage/class';
import { classOf, played } from './classes';

const drawn = (size, fields = {}) => accepted(drawRound({ ...classOf(size), ...fields }, seededRandom(size)));
const away = (group, pupil, isAbsent = true) => reseated(withAbsence(group, pupil, isAbsent));
const at = (table, round = 1) => ({ round, table });
const game = (id, winner = 0) => ({
  winner,
  game: {
    id,
    standing: winner ? [1, 3] : [3, 1],
    hasReplay: true,
    sums: [
      [4, 3],
      [5, 1],
    ],
  },
});
const handIn = (group, table) => withHandedIn(group, at(table), game(`g${table}`)).group;
const sidesOf = (group) => group.rounds.at(-1).map(({ sides }) => sides);

test('whoever comes and goes, a game counts for those who played it, and for nobody twice unasked', () => {
  const kinds = ['draw', 'late', 'allow', 'rub', ...Array(4).fill('toggle'), ...Array(6).fill('hand')];
  const events = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat()), { maxLength: 40, size: 'max' });
  const counts = { landed: 0, back: 0, twice: 0, told: 0 };
  const sizes = [fc.integer({ min: 2, max: 11 }), fc.constantFrom(1, 1, 2, 3), fc.constantFrom(...SYSTEMS)];
  const property = fc.property(...sizes, events, (size, teamSize, system, steps) => {
    let group = drawn(size, { teamSize, system });
    const games = new Map();
    const allowed = new Set();
    const teamOf = (pupil) => group.teams.findIndex((team) => team.includes(pupil));
    const facing = (sides) => sides.map(([first]) => teamOf(first));
    for (const [step, number] of steps) {
      const before = group;
      const round = group.rounds.length;
      const table = 1 + (number % group.rounds.at(-1).length);
      const pupil = number % group.pupils.length;
      // Any table may finish a game as it sits now, and hand it in at any later time.
      group.rounds.at(-1).forEach((pairing, index) => {
        const seating = { place: at(index + 1, round), sides: pairing.sides };
        const key = JSON.stringify(seating);
        if (isOpen(pairing) && !games.has(key))
          games.set(key, { ...seating, result: game(`g${games.size}`) });
      });
      const { place, sides, result } = [...games.values()][number % games.size];
      if (step === 'draw') group = drawRound(group, seededRandom(number)).value ?? group;
      else if (step === 'late') group = reseated(withLatecomer(group, 'Late'));
      else if (step === 'toggle') group = away(group, pupil, !group.absent.includes(pupil));
      else if (step === 'rub') group = withoutResult(group, at(table, round));
      else {
        const tableIn = ({ rounds }) => rounds[place.round - 1][place.table - 1];
        const handed = withHandedIn(group, place, result, step === 'allow');
        ({ group } = handed);
        if (step === 'allow') allowed.add(place.round);
        counts.twice += Number(handed.doubt === 'twice');
        if (handed.entry === 'new') {
          counts.landed++;
          counts.back += Number(!isInUse(tableIn(before)));
          expect(tableIn(group).result).toEqual(result);
          expect(facing(tableIn(group).sides)).toEqual(facing(sides));
          // Whoever played and is not counted here is on record as having left.
          expect([tableIn(group).sides, tableIn(group).left ?? []].flat(2)).toEqual(
            expect.arrayContaining(sides.flat()),
          );
        } else expect(scoresOf(group)).toEqual(scoresOf(before));
        expect(withHandedIn(group, place, result).group).toBe(group);
      }

      expect(parseClass(JSON.parse(JSON.stringify(makeClass(group))))).toEqual({ ok: true, value: group });
      group.rounds.forEach((tables, index) => {
        const seated = tables.flatMap(({ sides }) => sides.flat());
        if (!allowed.has(index + 1)) expect(new Set(seated).size).toBe(seated.length);
        before.rounds[index]?.forEach((old, place) =>
          expect(facing(playersAt(tables[place]))).toEqual(facing(playersAt(old))),
        );
      });
      if (step !== 'toggle' && step !== 'late') continue;
      const tables = group.rounds.at(-1);
      before.rounds.at(-1).forEach((old, index) => {
        if (old.result) expect(tables[index]).toEqual(old);
        else if (isInUse(old) && !old.sides.flat().some((each) => group.absent.includes(each)))
          expect(isOpen(tables[index])).toBe(true);
      });
      const playing = tables.filter(isOpen).flatMap(({ sides }) => sides.flat());
      expect(playing.filter((each) => group.absent.includes(each))).toEqual([]);
      for (const { reason } of unseated(group)) {
        counts.told++;
        expect(reason === 'team-done' || (reason === 'no-opponent' && playing.length === 0)).toBe(true);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
  for (const count of Object.values(counts)) expect(count).toBeGreaterThan(5);
});

test.each([6, 7, 9])(
  'in a class of %i, leaving after a game changes no score, in any order of handing in',
  (size) => {
    const start = drawn(size);
    const tables = start.rounds[0].map((_, index) => index + 1);
    for (const pupil of start.pupils.keys()) {
      for (let seed = 0; seed < 12; seed++) {
        let group = shuffled(seededRandom(seed), tables).reduce(handIn, away(start, pupil));
        const table = 1 + sidesOf(start).findIndex((sides) => sides.flat().includes(pupil));
        const isGuest = !sidesOf(start)[table - 1].some(([first]) => first === pupil);
        expect(leftOut(group, at(table))).toEqual(isGuest ? [pupil] : []);
        if (isGuest) group = withPlayer(group, at(table), pupil, true);
        expect(scoresOf(group)).toEqual(scoresOf(tables.reduce(handIn, start)));
        expect(group.rounds[0].some(isOpen)).toBe(false);
      }
    }
  },
);

test('two absences bring the two opponents together at a new table, and move nobody else', () => {
  const start = drawn(8);
  const [one, two, ...others] = sidesOf(start);
  const [, , ...after] = sidesOf(away(away(start, one[0][0]), two[0][0]));
  expect(after.slice(0, 2)).toEqual(others);
  expect(after[2].flat().sort()).toEqual([...one[1], ...two[1]].sort());
});

test('an absence that is taken back restores the table', () => {
  const start = drawn(8);
  expect(sidesOf(away(away(start, 3), 3, false))).toEqual(sidesOf(start));
});

test('a second game in a round waits for the teacher', () => {
  const start = drawn(7);
  const table = 1 + sidesOf(start).findIndex((sides) => sides.flat().length === 2);
  const [[ben], [opponent]] = sidesOf(start)[table - 1];
  const asked = withHandedIn(handIn(away(start, ben), 4), at(table), game('late'));
  expect(asked).toMatchObject({ entry: 'differs', doubt: 'twice' });
  expect(scoresOf(asked.group)[ben].played).toBe(0);
  const scores = scoresOf(withWinner(asked.group, at(table), 0));
  expect([scores[ben].won, scores[ben].sumsRight, scores[opponent].played]).toEqual([1, 3, 2]);
});

test.each([1, 2])('with table %i finished, a latecomer joins a team that is still playing', (table) => {
  const group = reseated(withLatecomer(handIn(drawn(8, { teamSize: 2 }), table), 'Late'));
  expect(sidesOf(group)[2 - table].flat()).toContain(8);
  const last = reseated(withLatecomer(handIn(group, 3 - table), 'Later'));
  expect(unseated(last)).toEqual([{ pupil: 9, reason: 'team-done' }]);
});

test('whoever is left alone at the last open table is named, and gets the next latecomer', () => {
  const start = handIn(drawn(4), 1);
  const [[red], [blue]] = sidesOf(start)[1];
  expect(unseated(away(start, red))).toEqual([{ pupil: blue, reason: 'no-opponent' }]);
  expect(
    sidesOf(reseated(withLatecomer(away(start, red), 'Late')))[2]
      .flat()
      .sort(),
  ).toEqual([blue, 4]);
});

test('the last two meet again rather than sit out', () => {
  const start = accepted(drawRound(played(classOf(4), 2), seededRandom(1)));
  const [[[one]], [[two]]] = sidesOf(start);
  expect(unseated(away(away(start, one), two))).toEqual([]);
});

test('a correction holds against the same game coming again, and takes its score with it but not its sums', () => {
  const handed = handIn(drawn(2), 1);
  const corrected = withWinner(handed, at(1), 1);
  const [[red], [blue]] = sidesOf(handed)[0];
  expect(scoreOf(corrected.rounds[0][0].result)).toBeNull();
  expect(scoresOf(corrected)[red]).toMatchObject({ points: 0, sumsAsked: 4, sumsRight: 3 });
  expect(scoresOf(corrected)[blue]).toMatchObject({ points: 2, sumsAsked: 5, sumsRight: 1 });
  expect(colourTally(corrected.rounds)).toEqual({ red: 0, blue: 1, draws: 0 });
  expect(withWinner(corrected, at(1), 0)).toEqual(handed);
  const rubbed = withoutResult(handed, at(1));
  for (const group of [corrected, rubbed, withWinner(rubbed, at(1), 0)]) {
    expect(withHandedIn(group, at(1), game('g1'))).toMatchObject({ group, entry: 'differs' });
    expect(withHandedIn(group, at(1), game('g1'), true).group).toEqual(handed);
  }
});
