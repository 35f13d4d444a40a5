import { expect, test } from 'vitest';
import { accept, accepted } from '../../src/base/outcome';
import { scoresOf } from '../../src/classroom/standings';
import { makeBackup, parseBackup, restoreBackup } from '../../src/storage/backup';
import { changeClass, deleteClass, readReplays } from '../../src/storage/class';
import { adoptClass, makeClassFile, parseClassFile } from '../../src/storage/class-file';
import { replayResult } from '../../src/storage/result';
import { readRecord, writeRecord } from '../../src/storage/shelf';
import { fixture } from './documents';
import 'fake-indexeddb/auto';

const DOCUMENT = JSON.parse(fixture('class-file-1.json'));
const FILE = accepted(parseClassFile(DOCUMENT));
const adopt = async (id, decision?, fields = {}) =>
  accepted(await adoptClass({ ...FILE, id, ...fields }, decision));
const held = async (id) => accepted(await changeClass(id, accept));
const retitle = (id, title) => changeClass(id, (group) => accept({ ...group, title }));

test('a version 1 file opens whole, and its games replay under its lesson', async () => {
  expect(makeClassFile(FILE)).toEqual(DOCUMENT);
  expect(scoresOf(FILE.group).map(({ points }) => points)).toEqual([2, 0, 0, 0, 0, 0, 2]);
  for (const replay of FILE.replays) expect(await replayResult(replay, FILE.lessons[0])).not.toBeNull();
});

test.each([
  [{ id: 'a/1/1' }, 'id'],
  [{ updated: 1e18 }, 'updated'],
  [{ group: { ...DOCUMENT.group, pupils: ['Ada'] } }, 'group'],
  [{ replays: [{}] }, 'replays.0.tag'],
])('a file with %j is damaged', (fields, where) =>
  expect(parseClassFile({ ...DOCUMENT, ...fields })).toMatchObject({ code: 'damaged', where }),
);

test('a class keeps its id and its replays, also through a backup, and opening it again changes nothing', async () => {
  expect(await adopt('one')).toEqual({ code: 'added', id: 'one' });
  expect(await adopt('one')).toEqual({ code: 'already', id: 'one' });
  const backup = accepted(parseBackup(JSON.parse(JSON.stringify(await makeBackup([])))));
  await deleteClass('one');
  await restoreBackup(backup);
  expect(await held('one')).toEqual(FILE.group);
  expect(await readReplays('one')).toEqual(accept(FILE.replays));
});

test('a different copy is replaced only as the teacher saw it', async () => {
  await adopt('two');
  await retitle('two', 'Changed');
  const asked = await adopt('two');
  expect(asked).toMatchObject({ code: 'differs', group: { title: 'Changed' } });
  await retitle('two', 'Changed again');
  const again = await adopt('two', { replace: asked.revision });
  expect(again).toMatchObject({ code: 'differs', group: { title: 'Changed again' } });
  expect(await adopt('two', { replace: again.revision }, { replays: [] })).toMatchObject({
    code: 'replaced',
  });
  expect([await held('two'), await readReplays('two')]).toEqual([FILE.group, accept([])]);
});

test('keeping both replaces neither the class nor an earlier copy', async () => {
  await adopt('three');
  await retitle('three', 'Changed');
  const copy = await adopt('three', { copyAs: 'Copy' });
  expect(await adopt('three', { copyAs: 'Copy' })).toEqual({ code: 'already', id: copy.id });
  await retitle(copy.id, 'Played on');
  const next = await adopt('three', { copyAs: 'Copy' });
  const groups = await Promise.all(['three', copy.id, next.id].map(held));
  expect(groups.map(({ title }) => title)).toEqual(['Changed', 'Played on', 'Copy']);
  expect(await readReplays(next.id)).toEqual(accept(FILE.replays));
});

test('a file cannot take the place of a game', async () => {
  await writeRecord({ id: 'game', kind: 'battles', revision: 0, updated: 1, document: {} });
  expect(await held((await adopt('game')).id)).toEqual(FILE.group);
  expect(accepted(await readRecord('game')).kind).toBe('battles');
});
