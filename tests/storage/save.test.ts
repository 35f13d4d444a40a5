import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { battles } from '../../src/game/battles/rules';
import { rematchSetup } from '../../src/game/battles/setup';
import { redo, rewound, startMatch } from '../../src/game/match/match';
import { BATTLES } from '../../src/host/battles/definition';
import { FORMAT_VERSION, openEnvelope } from '../../src/storage/format';
import { makeSave, parseSave } from '../../src/storage/save';
import { attack, phase, play, RED_WINS, undo, workedExample } from '../game/games';
import { gamePlans, randomGame } from '../game/random-games';

const saved = (match, title = '') => JSON.parse(JSON.stringify(makeSave(BATTLES, { title, match })));
const finished = play(workedExample(), ...RED_WINS);

/** Reads a save of the worked example, one move from its end, with one field changed. */
function readWith(path: string, value: unknown) {
  const save = saved(undo(finished));
  const keys = path.split('.');
  keys.slice(0, -1).reduce((parent, key) => parent[key], save)[keys.at(-1)!] = value;
  return parseSave(BATTLES, save);
}

describe('a save', () => {
  test('brings back any game at any point, with its rules and the moves to redo', () => {
    const property = fc.property(gamePlans, fc.nat(), fc.string({ maxLength: 20 }), (plan, cut, title) => {
      const whole = randomGame(...plan);
      const match = rewound(whole, cut % whole.states.length);
      deepStrictEqual(parseSave(BATTLES, saved(match, title)), { ok: true, value: { title, match } });
    });
    fc.assert(property, { seed: 2, numRuns: 40 });
  });

  test('can be redone to the count after loading', () => {
    const read = parseSave(BATTLES, saved(undo(undo(finished))));
    expect(read.ok && phase(redo(battles, redo(battles, read.value.match)))).toBe('count');
  });

  test('keeps the order and running score of a rematch', () => {
    const read = parseSave(BATTLES, saved(startMatch(battles, rematchSetup(finished, 'same-map'))));
    expect(read.ok && read.value.match.setup.table).toMatchObject({ firstSide: 1, series: { wins: [1, 0] } });
  });

  test('is read whatever the order of its keys', () => {
    const { snapshot } = saved(undo(finished));
    expect(readWith('snapshot', Object.fromEntries(Object.entries(snapshot).reverse())).ok).toBe(true);
  });
});

describe('a document is refused', () => {
  test.each([[null], ['text'], [[]], [{}], [{ format: 'other', version: 1 }]])('as foreign: %j', (data) => {
    expect(parseSave(BATTLES, data)).toEqual({ ok: false, code: 'foreign' });
  });

  test('as newer when its version is yet to come', () => {
    expect(readWith('version', FORMAT_VERSION + 1)).toEqual({ ok: false, code: 'newer' });
  });

  test.each([
    ['version', 0, 'version'],
    ['version', 1.5, 'version'],
    ['version', '1', 'version'],
    ['kind', 'map', 'kind'],
    ['log.0.type', 'pass', 'log.0.type'],
    ['log.0.armies', 101, 'log.0'],
    ['log.6', attack('B', 'A'), 'log.6'],
    ['log.0.armies', 14, 'snapshot'],
    ['snapshot.toMove', 1, 'snapshot'],
    ['snapshot.holdings.0.1', 99, 'snapshot'],
    ['snapshot.extra', 1, 'snapshot'],
    ['snapshot', null, 'snapshot'],
    ['setup.rules.armies', 0, 'setup.rules.armies'],
    ['setup.rules.armies', 10_001, 'setup.rules.armies'],
    ['setup.rules.armies', [100], 'setup'],
    ['setup.rules.ending', 'never', 'setup.rules.ending'],
    ['setup.countries', 201, 'setup.countries'],
    ['setup.table.seats', [{ name: '', pencil: 0, side: 0 }], 'setup.table.seats'],
    ['setup.table.seats', Array(9).fill({ name: '', pencil: 0, side: 0 }), 'setup.table.seats'],
    ['setup.table.seats.1.side', 0, 'setup.table'],
    ['setup.table.firstSide', 2, 'setup.table'],
    ['setup.table.teamNumbers', [2, 2], 'setup.table'],
    ['setup.table.teamNumbers', [2], 'setup.table'],
    ['setup.map.borders.0', [0, 6], 'setup.map'],
  ])('as damaged, case %#: a wrong %s', (path, value, where) => {
    expect(readWith(path, value)).toEqual({ ok: false, code: 'damaged', where });
  });

  test('as damaged when a move to redo is not legal', () => {
    expect(readWith('undone.0', attack('D', 'F'))).toMatchObject({ ok: false, code: 'damaged' });
  });
});

describe('migrations', () => {
  const append = (letter) => (old) => ({ ...old, trail: old.trail.concat(letter) });
  const open = (version, trail) =>
    openEnvelope({ format: 'paper-battles', version, trail }, [append('a'), append('b')]);

  test.each([
    [1, 'ab'],
    [2, 'b'],
    [3, ''],
  ])('run in order from version %i', (version, trail) => {
    expect(open(version, '')).toMatchObject({ ok: true, value: { version: 3, trail } });
  });

  test('report a document that they trip over as damaged', () => {
    expect(open(1, null)).toMatchObject({ ok: false, code: 'damaged' });
  });
});
