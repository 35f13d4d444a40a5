import { openDB } from 'idb';
import { beforeAll, expect, test, vi } from 'vitest';
import { accepted } from '../../src/base/outcome';
import { BIN_DAYS, bringBack, listBin, moveToBin } from '../../src/storage/bin';
import { BLANK, listIds, readRecord, writeRecord } from '../../src/storage/shelf';
import { placeFor, renameRecord } from '../../src/storage/tidying';
import 'fake-indexeddb/auto';

const record = (id, kind, fields = {}) => ({ id, kind, revision: 0, updated: 1, document: {}, ...fields });
const ids = async (...kinds) => accepted(await listIds(...kinds));

beforeAll(async () => {
  const first = await openDB('paper-battles', 1, {
    upgrade: (database) => database.createObjectStore('shelf', { keyPath: 'id' }).createIndex('kind', 'kind'),
  });
  await first.put('shelf', record('old', 'old'));
  first.close();
});

test('a database without the indexes keeps its games', async () => {
  expect(await ids('old')).toEqual(['old']);
});

test('several kinds are listed together, the newest first and the undated last', async () => {
  await writeRecord(record('a', 'one', { updated: undefined }));
  await writeRecord(record('b', 'one', { updated: 5 }));
  await writeRecord(record('c', 'two', { updated: 9 }));
  expect(await ids('one', 'two')).toEqual(['c', 'b', 'a']);
});

test('a blank game replaces the last, unless that was played or named', async () => {
  const blank = (id) => writeRecord(record(id, 'begun', { blank: BLANK }));
  await writeRecord(record('set up in release 1', 'begun', { blank: 1 }));
  await blank('played');
  await writeRecord(record('played', 'begun', { revision: 1 }));
  await blank('named');
  await renameRecord('named', 'Ours');
  await blank('left');
  await blank('new');
  expect((await ids('begun')).sort()).toEqual(['named', 'new', 'played', 'set up in release 1']);
});

test('the same move from two tabs is no conflict', async () => {
  await writeRecord(record('same', 'same', { document: { move: 1 } }));
  expect(await writeRecord(record('same', 'same', { document: { move: 1 } }))).toEqual({
    ok: true,
    value: 1,
  });
});

test('a dropped connection is opened again', async () => {
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementationOnce(() => {
    throw new DOMException('Closing', 'InvalidStateError');
  });
  expect((await writeRecord(record('woken', 'woken'))).ok).toBe(true);
});

test('a deleted game comes back as it was, and beside one that another tab saved meanwhile', async () => {
  await writeRecord(record('gone', 'gone'));
  const taken = accepted(await readRecord('gone'));
  const binned = accepted(await moveToBin('gone'));
  expect(await ids('gone')).toEqual([]);
  await Promise.all([bringBack(binned), bringBack(binned)]);
  expect(accepted(await readRecord('gone'))).toEqual(taken);
  expect(await ids('gone')).toEqual(['gone']);
  const again = accepted(await moveToBin('gone'));
  await writeRecord({ ...taken, document: 'played on' });
  await bringBack(again);
  expect(await ids('gone')).toHaveLength(2);
  expect(accepted(await readRecord('gone')).document).toBe('played on');
});

test('a deleted game that is on the shelf again, just as it was, is not brought back beside itself', async () => {
  const twin = record('twin', 'twin', { document: { log: [1] } });
  await writeRecord(twin);
  const binned = accepted(await moveToBin('twin'));
  await writeRecord(twin);
  await bringBack(binned);
  expect(await ids('twin')).toEqual(['twin']);
  expect(accepted(await listBin())).toEqual([]);
});

test('the bin keeps a game for its days, and no longer', async () => {
  await writeRecord(record('old', 'old'));
  await moveToBin('old');
  const after = async (days) =>
    accepted(await listBin(Date.now() + days * 86_400_000)).map(({ document }) => document.id);
  expect(await after(BIN_DAYS - 1)).toEqual(['old']);
  expect(await after(BIN_DAYS + 1)).toEqual([]);
  expect(await after(0)).toEqual([]);
});

test('a document from outside finds its copy, until that is played on', async () => {
  const document = { move: 3 };
  const { id } = await placeFor(document);
  await writeRecord(record(id, 'sent', { document }));
  expect(await placeFor(document)).toEqual({ id, isShelved: true });
  await writeRecord(record(id, 'sent', { revision: 1, document: { move: 4 } }));
  expect(await placeFor(document)).toEqual({ id: expect.not.stringMatching(`^${id}$`), isShelved: false });
});
