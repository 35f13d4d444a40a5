import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rewound, stateOf } from '../../src/game/match/match';
import { plainSeats, tableOf } from '../../src/game/match/table';
import { SIEGE } from '../../src/host/siege/definition';
import { makeSave, parseSave } from '../../src/storage/save';
import { castleOf, shot, thrownOff } from '../game/siege/positions';
import { mixedSetup, randomGame } from '../game/siege/random-games';

const plain = (value) => JSON.parse(JSON.stringify(value));
const fixture = JSON.parse(readFileSync(new URL('fixtures/siege-1.json', import.meta.url), 'utf8'));
const posed = (at, turn) => shot([[1, { at, turn }]]);

describe('a save of Siege', () => {
  test.each([0, 1, 2, 3])('brings back game %i in the middle, with the moves to redo', (seed) => {
    const whole = randomGame(mixedSetup(seed));
    const saved = { title: 'Zoë', match: rewound(whole, whole.log.length >> 1) };
    expect(plain(parseSave(SIEGE, plain(makeSave(SIEGE, saved))))).toEqual({
      ok: true,
      value: plain(saved),
    });
  });

  test.each([
    ['setup.table', { setup: { ...fixture.setup, table: tableOf(plainSeats([0, 1, 2])) } }],
    ['setup.seed', { setup: { ...fixture.setup, seed: 0.5 } }],
    ['log.0.castle', { log: [{ type: 'build', castle: [...castleOf('wall'), ...castleOf('keep')] }] }],
    ['log.0.moved', { log: [shot(thrownOff(Array(45).fill(1)))] }],
    ['log.0.moved.0.0', { log: [shot(thrownOff([44]))] }],
    ['log.0.moved.0.1', { log: [posed([1e9, 0, 0], [0, 0, 0, 1])] }],
    ['log.0.moved.0.1', { log: [posed([0, 0, 0], [0, 0, 0, 0])] }],
    ['log.0.moved.0.1.at.0', { log: [posed([Infinity, 0, 0], [0, 0, 0, 1])] }],
    ['log.0.card', { log: [{ type: 'play', card: 'joker' }] }],
    ['log.0', { log: [shot()] }],
    ['snapshot', { snapshot: {} }],
  ])('names %s when it is damaged (%#)', (where, damage) => {
    expect(parseSave(SIEGE, { ...fixture, ...damage })).toEqual({ ok: false, code: 'damaged', where });
  });

  test('of version 1 opens as a whole game with both expansions, and is written back the same', () => {
    const { value } = parseSave(SIEGE, fixture);
    expect(stateOf(value.match)).toMatchObject({ phase: 'over', rules: { volcano: true, vikings: true } });
    expect({ ...plain(makeSave(SIEGE, value)), version: 1 }).toEqual(fixture);
  });
});
