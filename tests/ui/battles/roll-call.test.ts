import { expect, test } from 'vitest';
import { mapOf } from '../../../src/game/battles/setup';
import { stateOf } from '../../../src/game/match/match';
import { letterOf } from '../../../src/geometry/map';
import { tallyMarks } from '../../../src/ui/battles/ending/doodles';
import { rollCallOf } from '../../../src/ui/battles/ending/roll-call';
import { attack, COUNT_NOW, game, play, position, resign } from '../../game/games';

const rollOf = (match) => rollCallOf(stateOf(match), mapOf(match));
const called = (match) =>
  rollOf(match)
    .calls.map(({ country, number }) => letterOf(country) + number)
    .join(' ');

test('the sides count in turn, whoever wins, and a crushed country is passed over', () => {
  const match = play(position(['A9 C1', 'B1 D1 E1 F1 G1'], 'AB'), attack('B', 'A'));
  expect(called(match)).toBe('A1 D1 C2 E2 F3 G4');
});

test('a team counts as one', () => {
  expect(called(position(['A1', 'B1', 'C1', 'D1'], '', { sides: [0, 1, 0, 1] }))).toBe('A1 B1 C2 D2');
});

test('a side that has resigned is not counted, and there is no count with nothing to settle', () => {
  expect(called(play(position(['A9', 'B1', 'C1'], 'AB'), resign(0)))).toBe('B1 C1');
  expect(rollOf(play(position(['A9', 'B1'], 'AB'), resign(0)))).toBeNull();
  expect(rollOf(play(game({ drawn: 4 }), COUNT_NOW))).toBeNull();
});

test.each([1, 2, 7, 30, 200])('%i countries are counted one by one in under five seconds', (count) => {
  const moves = Array.from({ length: count }, (_, country) => ({ type: 'occupy', country, armies: 1 }));
  const { calls, length } = rollOf(play(game({ drawn: count }), ...moves));
  const times = [...calls.map(({ at }) => at), length];
  expect(calls).toHaveLength(count);
  expect(times.filter((time, at) => time <= times[at - 1])).toEqual([]);
  expect(length).toBeLessThan(5000);
});

test('a tally mark stays where it is as more are made, and no two are the same', () => {
  expect(tallyMarks(100).slice(0, 12)).toEqual(tallyMarks(12));
  expect(new Set(tallyMarks(100)).size).toBe(100);
});
