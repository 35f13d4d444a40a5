import { describe, expect, test } from 'vitest';
import { verdictOf } from '../../src/game/battles/count';
import { classicSetup, mapOf } from '../../src/game/battles/setup';
import { stateOf } from '../../src/game/match/match';
import { attack, BLUE_WINS, game, occupy, resign } from './games';
import { mover, phase, play, position, refusal, workedExample } from './games';

const reserves = (options) => stateOf(game(options)).reserves;
const verdict = (match) => verdictOf(stateOf(match));

test('a classic game has the traditional value of every house rule', () => {
  expect(classicSetup().rules).toEqual({
    armies: 100,
    ending: 'all-stuck',
    firstAttack: 'first-drawer',
    tieBreak: 'none',
    alliesCombine: true,
    teamArmies: 'equal-sides',
    seaLanes: false,
    dividing: true,
  });
});

describe('armies and teamArmies', () => {
  test.each([1, 10, 10_000])('everyone can start with %i', (armies) => {
    expect(reserves({ armies })).toEqual([armies, armies]);
  });

  test('a number for each player is a handicap', () => {
    expect(reserves({ armies: [60, 100] })).toEqual([60, 100]);
    expect(reserves({ sides: [0, 1, 0, 1], armies: [10, 20, 30, 40] })).toEqual([10, 20, 30, 40]);
  });

  test('equal-sides scales a smaller side by its size, keeping its handicap', () => {
    expect(reserves({ sides: [0, 1, 1], armies: [60, 100, 100] })).toEqual([120, 100, 100]);
    expect(reserves({ sides: [0, 0, 1, 1, 1], armies: [10, 21, 5, 5, 5] })).toEqual([18, 29, 5, 5, 5]);
  });

  test('each-player makes up nothing to a smaller side', () => {
    expect(reserves({ sides: [0, 1, 1], teamArmies: 'each-player' })).toEqual([100, 100, 100]);
  });
});

describe('ending: first-stuck', () => {
  const ending = 'first-stuck';

  test('stops the worked example as soon as Red has no attack', () => {
    const match = play(workedExample({ ending }), ...BLUE_WINS.slice(0, 2));
    expect([phase(match), verdict(match).by]).toEqual(['count', 'draw']);
  });

  test('can end the fight before its first attack', () => {
    expect(phase(position(['A1', 'B9'], 'AB', { ending }))).toBe('count');
  });

  test('ignores a stuck side whose turn has not come', () => {
    expect(phase(position(['A9', 'B1'], 'AB', { ending }))).toBe('fight');
  });

  test('ignores a stuck player whose team-mate can attack', () => {
    const match = position(['A1', 'B5', 'C9'], 'BC', { ending, sides: [0, 1, 0], alliesCombine: false });
    expect([phase(match), mover(match)]).toEqual(['fight', 2]);
  });

  test('ignores a side that has resigned', () => {
    const match = play(position(['A9', 'B5', 'C1'], 'AC BC', { ending }), resign(0));
    expect([phase(match), mover(match)]).toEqual(['fight', 1]);
  });

  test('does not cut the placing short', () => {
    expect(phase(play(game({ ending, drawn: 3 }), occupy('A', 100), occupy('B', 1)))).toBe('occupy');
  });
});

describe('firstAttack: first-out', () => {
  // Whatever else is placed, A can crush D and B can crush C.
  const opener = (options, ...armies) => {
    const start = game({ firstAttack: 'first-out', drawn: armies.length, borders: 'AD BC', ...options });
    return mover(play(start, ...armies.map((count, at) => occupy('ABCDEF'[at], count))));
  };

  test('goes to the side that ran out first, even if the other ran out too', () => {
    expect(opener({}, 99, 99, 1, 1)).toBe(0);
    expect(opener({}, 60, 60, 39, 40)).toBe(1);
    expect(opener({}, 60, 60, 39, 40, 1)).toBe(1);
  });

  test('falls back to the first drawer when nobody ran out', () => {
    expect(opener({}, 9, 9, 1, 1)).toBe(0);
    expect(opener({ firstSide: 1 }, 9, 9, 1, 1)).toBe(1);
  });

  test('waits for the last army of the whole team', () => {
    expect(opener({ sides: [0, 1, 0, 1] }, 9, 100, 1, 1)).toBe(0);
  });

  test('gives nothing for running out when it is off', () => {
    expect(opener({ firstAttack: 'first-drawer' }, 60, 60, 39, 40)).toBe(0);
  });
});

describe('tieBreak', () => {
  const full = 'armies-then-first-attacker';

  test.each([
    ['none', ['A1', 'B2'], null, 'draw'],
    ['armies', ['A1', 'B2'], 1, 'armies'],
    ['armies', ['A2', 'B2'], null, 'draw'],
    ['armies', ['A1 C1', 'B9'], 0, 'countries'],
    ['armies', ['A1 D1', 'B1 E2', 'C9'], 1, 'armies'],
    [full, ['A1', 'B2'], 1, 'armies'],
    [full, ['A2', 'B2'], 0, 'first-attacker'],
    [full, ['A1', 'B2', 'C2'], null, 'draw'],
  ] as const)('%s with %j gives winner %s by %s', (tieBreak, held, winner, by) => {
    expect(verdict(position([...held], '', { tieBreak }))).toMatchObject({ winner, by });
  });

  test('leaves crushed armies out', () => {
    const match = play(position(['A9', 'B8 C5'], 'AB', { tieBreak: 'armies' }), attack('B', 'A'));
    expect(verdict(match)).toMatchObject({ winner: 0, by: 'armies' });
  });

  test('follows first-out to the side that opened the fight', () => {
    const start = game({ tieBreak: full, firstAttack: 'first-out', armies: [9, 5], drawn: 2 });
    expect(verdict(play(start, occupy('A', 5), occupy('B', 5))).winner).toBe(1);
  });
});

test('alliesCombine: false keeps the countries of team-mates out of an attack, and safe from it', () => {
  const match = position(['A6', 'B5', 'C3'], 'AB BC AC', { sides: [0, 1, 0], alliesCombine: false });
  expect(refusal(match, attack('B', 'AC'))).toBe('bad-attacker');
  expect(refusal(match, attack('C', 'A'))).toBe('not-an-enemy');
  expect(refusal(match, attack('B', 'A'))).toBeNull();
});

test('seaLanes decides whether the lanes of a ready-made map carry attacks', () => {
  const islands = (seaLanes) => position(['A9', 'B1'], '', { lanes: 'AB', seaLanes });
  expect(refusal(islands(true), attack('B', 'A'))).toBeNull();
  expect([phase(islands(false)), mapOf(islands(false)).seaLanes]).toEqual(['count', []]);
});
