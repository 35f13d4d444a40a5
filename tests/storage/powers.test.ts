import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rewound, stateOf } from '../../src/game/match/match';
import { plainSeats, tableOf } from '../../src/game/match/table';
import { EDITIONS } from '../../src/game/powers/editions';
import { nextGame } from '../../src/game/powers/scoring';
import { POWERS } from '../../src/host/powers/definition';
import { makeSave, parseSave } from '../../src/storage/save';
import { setupOf } from '../game/powers/positions';
import { randomGame, setups } from '../game/powers/random-games';

const saved = (match, title = '') => JSON.parse(JSON.stringify(makeSave(POWERS, { title, match })));
const finished = randomGame(setupOf(3));

function readWith(path, value) {
  const save = saved(rewound(finished, 10));
  const keys = path.split('.');
  keys.slice(0, -1).reduce((parent, key) => parent[key], save)[keys.at(-1)] = value;
  return parseSave(POWERS, save);
}

describe('a save of Powers', () => {
  test('brings back any game at any point, with the moves to redo', () => {
    const property = fc.property(setups, fc.nat(), (setup, cut) => {
      const whole = randomGame(setup);
      const match = rewound(whole, cut % whole.states.length);
      deepStrictEqual(parseSave(POWERS, saved(match, 'Zoë')), { ok: true, value: { title: 'Zoë', match } });
    });
    fc.assert(property, { seed: 3, numRuns: 12 });
  });

  test("keeps the match's points and who begins", () => {
    const setup = nextGame(finished, 5);
    expect(parseSave(POWERS, saved(randomGame(setup))).value.match.setup).toEqual(setup);
  });

  test('names the edition of the cards, and knows a later one for what it is', () => {
    expect(saved(finished)).toMatchObject({ kind: 'powers', setup: { edition: 1 } });
    expect(readWith('setup.edition', EDITIONS.length + 1)).toEqual({ ok: false, code: 'newer' });
  });

  test.each([
    ['setup.edition', undefined],
    ['setup.edition', 0],
    ['setup.table.seats', []],
    ['setup.table', tableOf(plainSeats([0, 1, 2, 3, 4, 5]))],
    ['setup.table', tableOf(plainSeats([0, 1, 1]))],
    ['setup.table', { ...finished.setup.table, seats: plainSeats([1, 0, 2]) }],
    ['setup.table', { ...finished.setup.table, firstSide: 3 }],
    ['setup.nations.1', 'atlantis'],
    ['setup.nations', ['usa', 'usa', 'india']],
    ['setup.nations', ['usa', 'india']],
    ['setup.difficulty', 4],
    ['setup.rules.attackerLoses', 'none'],
    ['setup.seed', 0.5],
    ['setup.points', [0, 0]],
    ['setup.points.0', -1],
    ['log.0.type', 'resign'],
    ['log.0', { type: 'regions', regions: ['atlantis'] }],
    ['undone.0', { type: 'attack', region: 'atlantis' }],
    ['snapshot', {}],
  ])('names %s when it is damaged (%#)', (where, value) => {
    expect(readWith(where, value)).toEqual({ ok: false, code: 'damaged', where });
  });

  describe.each([
    [1, 'powers-1.json'],
    [2, 'powers-edition-2.json'],
  ])('of edition %i', (edition, name) => {
    const fixture = JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8'));

    test('opens as a whole game, and is written back the same', () => {
      const read = parseSave(POWERS, fixture);
      expect(read).toMatchObject({ ok: true, value: { match: { setup: { edition } } } });
      expect(stateOf(read.value.match).stage).toBe('over');
      expect({ ...saved(read.value.match, read.value.title), version: fixture.version }).toEqual(fixture);
    });

    test('goes on to the next game of its match with the same box of cards', () => {
      const setup = nextGame(parseSave(POWERS, fixture).value.match, 5);
      for (const { nation, goals } of POWERS.rules.start(setup).players)
        expect(EDITIONS[edition - 1].nations.get(nation).goals[setup.difficulty - 1]).toContain(goals);
    });
  });
});
