import { afterEach, describe, expect, test, vi } from 'vitest';
import { accepted } from '../../src/base/outcome';
import { Autosave } from '../../src/storage/autosave';
import { deleteRecord, listRecords, newId, readRecord, writeRecord } from '../../src/storage/shelf';
import 'fake-indexeddb/auto';

const record = (fields = {}) => ({
  id: newId(),
  kind: 'game',
  revision: 0,
  updated: 1,
  document: {},
  ...fields,
});
const stored = async (id) => accepted(await readRecord(id));

function failNextWrite(name) {
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('No', name);
  });
}

function tab(id = newId(), revision = 0) {
  const events = { onResult: vi.fn(), onFork: vi.fn() };
  return { id, ...events, autosave: new Autosave('game', id, revision, events) };
}

afterEach(() => vi.restoreAllMocks());

describe('the shelf', () => {
  test('gives back what was written, a revision later each time', async () => {
    const first = record();
    expect(await writeRecord(first)).toEqual({ ok: true, value: 1 });
    expect(await writeRecord({ ...first, revision: 1, document: 'later' })).toEqual({ ok: true, value: 2 });
    expect(await stored(first.id)).toEqual({ ...first, revision: 2, document: 'later' });
  });

  test('takes only one of two writes made from the same revision', async () => {
    const first = record({ document: 'first' });
    const outcomes = await Promise.all([writeRecord(first), writeRecord({ ...first, document: 'second' })]);
    expect(outcomes[1]).toEqual({ ok: false, code: 'conflict' });
    expect(await stored(first.id)).toMatchObject({ revision: 1, document: 'first' });
  });

  test('lists one kind, the newest first', async () => {
    for (const updated of [2, 3, 1]) await writeRecord(record({ kind: 'map', updated }));
    await writeRecord(record({ updated: 4 }));
    expect(accepted(await listRecords('map')).map(({ updated }) => updated)).toEqual([3, 2, 1]);
  });

  test('deletes one record and leaves the rest', async () => {
    const [kept, dropped] = [record(), record()];
    await Promise.all([kept, dropped].map(writeRecord));
    await deleteRecord(dropped.id);
    expect(await readRecord(dropped.id)).toEqual({ ok: false, code: 'missing' });
    expect((await readRecord(kept.id)).ok).toBe(true);
  });

  test.each([
    ['QuotaExceededError', 'full'],
    ['SecurityError', 'forbidden'],
  ])('reports a %s as %s, and works again afterwards', async (name, code) => {
    failNextWrite(name);
    expect(await writeRecord(record())).toEqual({ ok: false, code });
    expect((await writeRecord(record())).ok).toBe(true);
  });
});

describe('autosave', () => {
  test('writes only the last of a burst', async () => {
    const { id, autosave, onResult } = tab();
    await Promise.all([1, 2, 3].map((move) => autosave.save({ move })));
    expect(await stored(id)).toMatchObject({ revision: 1, document: { move: 3 } });
    expect(onResult.mock.calls).toEqual([[null]]);
  });

  test('holds a save back until the write under way is done', async () => {
    const { id, autosave, onFork } = tab();
    void autosave.save({ move: 1 });
    await Promise.resolve();
    await autosave.save({ move: 2 });
    expect(await stored(id)).toMatchObject({ revision: 2, document: { move: 2 } });
    expect(onFork).not.toHaveBeenCalled();
  });

  test('forks once when another tab has moved on, and loses neither game', async () => {
    const one = tab();
    await one.autosave.save({ by: 'both' });
    const two = tab(one.id, 1);
    await one.autosave.save({ by: 'one' });
    await two.autosave.save({ by: 'two' });
    await two.autosave.save({ by: 'two again' });
    expect(two.onFork).toHaveBeenCalledTimes(1);
    expect((await stored(one.id)).document).toEqual({ by: 'one' });
    expect(await stored(two.onFork.mock.calls[0][0])).toMatchObject({ document: { by: 'two again' } });
  });

  test('reports a full disk, then carries on in the same record', async () => {
    const { id, autosave, onResult } = tab();
    await autosave.save({ move: 1 });
    failNextWrite('QuotaExceededError');
    await autosave.save({ move: 2 });
    await autosave.save({ move: 3 });
    expect(onResult.mock.calls).toEqual([[null], ['full'], [null]]);
    expect(await stored(id)).toMatchObject({ revision: 2, document: { move: 3 } });
  });
});
