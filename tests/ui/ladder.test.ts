import { beforeEach, expect, test, vi } from 'vitest';
import { accepted } from '../../src/base/outcome';
import { EXAMPLE_MAP } from '../../src/game/battles/example';
import { nextRung } from '../../src/game/battles/ladder';
import { battles } from '../../src/game/battles/rules';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { replay } from '../../src/game/match/match';
import { plainSeats, tableOf } from '../../src/game/match/table';
import { randomMap } from '../../src/geometry/generate/random-map';
import { BLUE_WINS, RED_WINS, workedExample } from '../game/games';

vi.stubGlobal('window', new EventTarget());
const { noteMove, useLadder } = await import('../../src/ui/battles/ladder/climbs');
beforeEach(() => useLadder.setState({ begun: [], climbs: [] }));

const EXAMPLE = onMap(classicSetup(), EXAMPLE_MAP);
const PLACED = workedExample().log;
const LOST = [...PLACED, ...BLUE_WINS];
const WON = [...PLACED, ...RED_WINS];
const DRAWN = [0, 5].map((country) => ({ type: 'occupy', country, armies: 100 }));

function against(levels, changes = {}, firstSide = 0) {
  const seats = plainSeats([...levels.keys()]).map((seat, at) => ({ ...seat, computer: levels[at] }));
  return { ...EXAMPLE, table: { ...tableOf(seats), firstSide }, ...changes };
}
const EASY = against([undefined, 'easy']);
const ruled = (rules) => ({ ...EASY, rules: { ...EASY.rules, ...rules } });

/** Makes the moves from number `from` on, as this device would. */
function play(setup, log, { uid = 'game', from = 1 } = {}) {
  for (let moves = from; moves <= log.length; moves++)
    noteMove(uid, accepted(replay(battles, setup, log.slice(0, moves))));
  return useLadder.getState().climbs.map(({ level, place, result }) => `${level} ${place} ${result}`);
}

test('a game counts from the person’s side, whichever seat and turn is theirs', () => {
  play(EASY, WON, { uid: 'a' });
  play(against(['master', undefined]), WON, { uid: 'b' });
  play(against([undefined, 'fair'], {}, 1), WON, { uid: 'c' });
  expect(play(EASY, DRAWN, { uid: 'd' })).toEqual([
    'easy first won',
    'master second lost',
    'fair second lost',
    'easy first drawn',
  ]);
});

test('the first result stands, however the game is taken back and ended again', () => {
  play(EASY, LOST);
  play(EASY, WON, { from: 7 });
  expect(play(EASY, WON)).toEqual(['easy first lost']);
});

test('resigning loses, but Count now leaves the game to be finished', () => {
  expect(play(EASY, [...PLACED, { type: 'count-now' }])).toEqual([]);
  expect(play(EASY, [...PLACED, { type: 'resign', seat: 0 }], { from: 7 })).toEqual(['easy first lost']);
});

test('a fair start counts', () => {
  expect(play(ruled({ fairStart: true }), WON)).toEqual(['easy first won']);
});

const RESIGNED = [PLACED[0], { type: 'resign', seat: 0 }];
test.each([
  ['that was begun elsewhere', EASY, WON, { from: 4 }],
  ['with a handicap', ruled({ armies: [150, 100] }), WON],
  ['between people', EXAMPLE, WON],
  ['between computers', against(['easy', 'fair']), WON],
  ['of three', against([undefined, 'easy', 'easy']), [...RESIGNED, { type: 'resign', seat: 1 }]],
  ['in a lesson', { ...EASY, lesson: {} }, WON],
  ['on a tiny map', onMap(EASY, randomMap(5, 1)), RESIGNED],
  ['given up before any army', { ...EASY, countries: 9 }, [{ type: 'stop-drawing' }, RESIGNED[1]]],
])('a game %s does not count', (_, setup, log, options = {}) => {
  expect(play(setup, log, options)).toEqual([]);
});

test('the next rung is above the highest win, and from the top the lowest that is left', () => {
  const after = (...won) => {
    const climbs = won
      .map((each) => each.split(' '))
      .map(([level, place, result = 'won']) => ({ level, place, result }));
    return Object.values(nextRung(climbs)).join(' ');
  };
  expect(after('easy first drawn', 'master first lost')).toBe('easy first');
  expect(after('easy first')).toBe('easy second');
  expect(after('fair second')).toBe('strong first');
  expect(after('easy first', 'master second')).toBe('easy second');
});
