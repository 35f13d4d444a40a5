import { expect, test, vi } from 'vitest';
import { accept, accepted } from '../../src/base/outcome';
import { redrawsOf } from '../../src/classroom/class';
import { withResult } from '../../src/classroom/results';
import { drawRound } from '../../src/classroom/rounds';
import {
  addClass,
  changeClass,
  deleteClass,
  makeClass,
  parseClass,
  readReplays,
} from '../../src/storage/class';
import { parseInvitation } from '../../src/storage/lesson';
import { classOf } from '../classroom/classes';
import { fixture } from './documents';
import 'fake-indexeddb/auto';

const CLASS = JSON.parse(fixture('class-1.json'));
const stored = async () => accepted(await addClass(accepted(drawRound(classOf(20), Math.random))));
const win = (table) => (group) => accept(withResult(group, { round: 1, table }, { winner: 0, game: null }));
const results = async (id) =>
  accepted(await changeClass(id, accept)).rounds[0].filter(({ result }) => result);

test('a class remembers which round was taken back, and so does that round’s code', () => {
  expect(redrawsOf(accepted(parseClass(JSON.parse(fixture('class-redrawn-1.json')))), 2)).toBe(1);
  expect(accepted(parseInvitation(JSON.parse(fixture('lesson-redrawn-1.json')))).redraws).toBe(1);
});

test('a version 1 class opens', () => {
  expect(makeClass(accepted(parseClass(CLASS)))).toEqual(CLASS);
});

test.each([
  { pupils: ['Ada'] },
  { teams: [] },
  { absent: [9] },
  { rounds: [[{ sides: [[0], [0]], result: null }]] },
])('a class with %j is damaged', (fields) =>
  expect(parseClass({ ...CLASS, ...fields })).toMatchObject({ code: 'damaged' }),
);

test('results entered at the same moment are all kept', async () => {
  const id = await stored();
  await Promise.all(Array.from({ length: 10 }, (_, at) => changeClass(id, win(at + 1))));
  expect(await results(id)).toHaveLength(10);
});

test('a full device is reported, and the class is as it was', async () => {
  const id = await stored();
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('No', 'QuotaExceededError');
  });
  expect(await changeClass(id, win(1))).toEqual({ ok: false, code: 'full' });
  expect(await results(id)).toEqual([]);
});

test('deleting a class takes its replays with it', async () => {
  const id = await stored();
  const tag = { lesson: 'l', group: id, round: 1, table: 2, game: 'g', sums: false, gentle: false };
  const replay = { tag, seats: Array(2).fill({ standing: 1, conquests: 0 }), winner: 0, log: [] };
  await changeClass(id, win(2), replay);
  expect(await readReplays(id, 1)).toEqual(accept([replay]));
  await deleteClass(id);
  expect(await readReplays(id, 1)).toEqual(accept([]));
  expect(await changeClass(id, accept)).toEqual({ ok: false, code: 'missing' });
});
