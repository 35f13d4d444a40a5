import { expect, test } from 'vitest';
import { accepted } from '../../src/base/outcome';
import { stateOf } from '../../src/game/match/match';
import { BATTLES } from '../../src/host/battles/definition';
import { parseLastTable } from '../../src/storage/last-table';
import { parseSave } from '../../src/storage/save';
import { fixture } from './documents';

test('the last table opens, with its names, size and rules', () => {
  expect(parseLastTable(JSON.parse(fixture('last-table-1.json')))).toMatchObject({
    table: { seats: [{ name: 'Żaneta' }, { name: '' }] },
    rules: { fairStart: true },
    countries: 9,
  });
});

test.each([null, 'table', { format: 'paper-battles', version: 1, kind: 'last-table', setup: {} }])(
  '%j is none',
  (data) => {
    expect(parseLastTable(data)).toBeNull();
  },
);

test('a game with a fair start opens, with the extra armies spent', () => {
  const { match } = accepted(parseSave(BATTLES, JSON.parse(fixture('game-fair-1.json'))));
  expect(stateOf(match).holdings[1].armies).toBe(120);
  expect(stateOf(match).reserves).toEqual([90, 1]);
});
