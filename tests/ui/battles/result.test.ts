import { readFileSync } from 'node:fs';
import i18next from 'i18next';
import { beforeAll, expect, test, vi } from 'vitest';
import { battles } from '../../../src/game/battles/rules';
import { classicSetup, onMap } from '../../../src/game/battles/setup';
import { startMatch, stateOf } from '../../../src/game/match/match';
import { plainSeats } from '../../../src/game/match/table';
import { PLAIN_RULES } from '../../../src/game/siege/state';
import { randomMap } from '../../../src/geometry/generate/random-map';
import {
  columnsOf,
  headlineOf,
  ranksOf,
  reasonInWords,
  verdictInWords,
} from '../../../src/ui/battles/ending/result';
import { playerName, sideName } from '../../../src/ui/shell/players';
import { setupOf } from '../../../src/ui/siege/setup/plan';
import { attack, COUNT_NOW, occupy, play, position, resign } from '../../game/games';

// The real preferences listen to a window.
vi.mock('../../../src/ui/shell/preferences', () => ({}));

const wordsOf = (part) =>
  JSON.parse(readFileSync(new URL(`../../../src/locales/en/${part}.json`, import.meta.url), 'utf8'));

beforeAll(() =>
  i18next.init({
    lng: 'en',
    defaultNS: 'common',
    resources: { en: { common: wordsOf('common'), battles: wordsOf('battles'), teams: wordsOf('teams') } },
    showSupportNotice: false,
  }),
);

const withLongNames = (seats) => seats.map((seat, at) => ({ ...seat, name: `Bartholomew no. ${at}` }));

/** The count once so many countries have been taken, one a turn. */
function counted(sides, taken) {
  const setup = onMap(classicSetup(sides), randomMap(8, 1));
  const moves = [...'ABCDEFGH'.slice(0, taken)].map((letter) => occupy(letter, 1));
  return { state: stateOf(play(startMatch(battles, setup), ...moves, COUNT_NOW)), table: setup.table };
}

test.each([
  [[0, 1], 2, 'It’s a draw!', 2],
  [[0, 1, 2], 3, 'It’s a draw between everybody!', 3],
  [[0, 1, 2, 3, 4, 5, 6, 7], 3, 'It’s a draw between Red, Blue and Green!', 3],
  [[2, 1, 2, 0], 2, 'It’s a draw between Green Dragons and Blue!', 2],
  [[0, 1, 2], 1, 'Victory for Red!', 1],
])('the verdict for sides %j after %i placements names who leads', (sides, taken, words, leaders) => {
  const { state, table } = counted(sides, taken);
  expect(verdictInWords(state, table)).toBe(words);
  expect(ranksOf(state).findLastIndex(({ leads }) => leads)).toBe(leaders - 1);
});

test('the first player’s team wins in the colour of the number that it chose', () => {
  const { state, table } = counted([1, 0, 1, 0], 1);
  expect(verdictInWords(state, { ...table, seats: withLongNames(table.seats) })).toBe(
    'Victory for Blue Whales!',
  );
});

const ended = (match, ...moves) => [stateOf(play(match, ...moves)), match.setup.table] as const;

test.each([
  [
    'the loser crushed more',
    ['A9', 'B1 C1 D1'],
    'AB',
    {},
    [attack('B', 'A')],
    'The most countries standing wins: 2 to 1. Red crushed more, 1 to 0, but conquests score nothing.',
  ],
  [
    'both crushed as many',
    ['A9 C1', 'B1 D9 E1'],
    'AB CD',
    {},
    [attack('B', 'A'), attack('C', 'D')],
    'The most countries standing wins: 2 to 1. Red crushed as many, 1 to 1, but conquests score nothing.',
  ],
  [
    'the winner crushed more',
    ['A9', 'B1'],
    'AB',
    {},
    [attack('B', 'A')],
    'The most countries standing wins: 1 to 0. Conquests score nothing.',
  ],
  ['nobody crushed any', ['A9', 'B1 C1'], '', {}, [], 'The most countries standing wins: 2 to 1.'],
  [
    'the last of three crushed most',
    ['A9', 'B1 D1 F1 G1', 'C1 E1'],
    'AB',
    {},
    [attack('B', 'A')],
    'The most countries standing wins: 3 to 2. Red crushed more, 1 to 0, but conquests score nothing.',
  ],
  [
    'it is a draw',
    ['A9', 'B1 C1'],
    'AB',
    {},
    [attack('B', 'A')],
    'Equal on countries standing: 1 each. Red crushed more, 1 to 0, but conquests score nothing.',
  ],
  [
    'armies decide',
    ['A9', 'B1 C20'],
    'AB',
    { tieBreak: 'armies' },
    [attack('B', 'A')],
    'Equal on countries, so the most armies wins: 20 to 9. Red crushed more, 1 to 0, but conquests score nothing.',
  ],
  [
    'the first attack decides',
    ['A9', 'B9'],
    '',
    { tieBreak: 'armies-then-first-attacker' },
    [],
    'Equal on countries and armies, so the first attacker wins.',
  ],
  ['somebody resigns', ['A9 C1', 'B1'], 'AB', {}, [resign(0)], 'Won by resignation.'],
  [
    'the one with the most has resigned',
    ['A9 D1 F1', 'B1 E1', 'C1'],
    'AB',
    {},
    [resign(0)],
    'Resigned, so not counted: Red. The most countries standing wins: 2 to 1.',
  ],
])('the reason when %s', (_, held, borders, rules, moves, words) => {
  expect(reasonInWords(...ended(position(held, borders, rules), ...moves))).toBe(words);
});

test.each([
  ['countries', ['A9', 'B1 C1'], [], ['standing']],
  ['armies', ['A9', 'B1'], [], ['armies']],
  ['the first attack', ['A9', 'B9'], [], []],
  ['resignation', ['A9 C1', 'B1'], [resign(0)], []],
])('a game won by %s marks only the numbers that won it', (_, held, moves, marked) => {
  const match = position(held, moves.length > 0 ? 'AB' : '', { tieBreak: 'armies-then-first-attacker' });
  const [state] = ended(match, ...moves);
  expect(columnsOf(state).flatMap(({ key, decides }) => (decides ? key : []))).toEqual(marked);
});

test('the headline sets the winner’s name apart, and says who shares a draw unless all do', () => {
  const headline = (sides, taken) => {
    const { state, table } = counted(sides, taken);
    const { lead, main, underlines } = headlineOf(state, table);
    return [lead, main, underlines.length];
  };
  expect(headline([0, 1], 1)).toEqual(['Victory for ', 'Red!', 1]);
  expect(headline([0, 1], 2)).toEqual(['', 'It’s a draw!', 2]);
  expect(headline([0, 1, 2], 2)).toEqual(['Red and Blue:', 'It’s a draw!', 2]);
});

test('the teams of Siege keep their numbers and names too, and the chosen one starts', () => {
  const seats = withLongNames(plainSeats([1, 0, 1, 0]));
  const { table } = setupOf({
    seats,
    teamNames: { 2: ' Owls ' },
    first: 0,
    rules: PLAIN_RULES,
    castles: 'ready',
  });
  expect(table.seats.map(({ side }) => sideName(table, side))).toEqual([
    'Owls',
    'Red Foxes',
    'Owls',
    'Red Foxes',
  ]);
  expect(sideName(table, table.firstSide)).toBe('Red Foxes');
});

test('a nameless player is called by the colour of their side, whichever pencil they hold', () => {
  const { table } = classicSetup([4, 1, 4, 1, 0]);
  expect(table.seats.map((_, seat) => playerName(table, seat))).toEqual([
    'Green Stripe',
    'Blue Dot',
    'Green Line',
    'Blue Net',
    'Red',
  ]);
});
