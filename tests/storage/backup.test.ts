import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { accepted } from '../../src/base/outcome';
import { classicSetup } from '../../src/game/battles/setup';
import { makeBackup, parseBackup, progressIn, restoreBackup } from '../../src/storage/backup';
import { readDraft, writeDraft } from '../../src/storage/castle-drafts';
import { finishJournal, leaveInJournal } from '../../src/storage/journal';
import { LAST_TABLE_KEY, makeLastTable, parseLastTable } from '../../src/storage/last-table';
import { readLocal, writeLocal } from '../../src/storage/local';
import { makeProgress, PROGRESS_KEY } from '../../src/storage/puzzle';
import {
  DAYS_KEY,
  LADDER_KEY,
  makeDays,
  makeLadder,
  parseDays,
  parseLadder,
} from '../../src/storage/records';
import { inTransaction, writeRecord } from '../../src/storage/shelf';
import 'fake-indexeddb/auto';

async function freshDevice() {
  const items = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value),
  });
  await inTransaction((store) => store.clear());
}
beforeEach(freshDevice);

const record = (id, kind, document, revision = 0) => ({ id, kind, revision, updated: 1, document });
const game = (moves, revision = 0) => record('game', 'battles', { setup: {}, log: [...moves] }, revision);
const shelf = async () => accepted(await inTransaction((store) => store.getAll()));
const logs = async () => (await shelf()).map(({ document }) => document.log.join(''));
const backedUp = async (unsaved = []) =>
  accepted(parseBackup(JSON.parse(JSON.stringify(await makeBackup(unsaved)))));

describe('a backup', () => {
  test('brings everything to an empty device, and changes nothing the second time', async () => {
    const kept = [
      record('4b', 'class', 'names'),
      record('4b/1/1', 'replay', 'moves'),
      record('map', 'map', 'shapes'),
    ];
    for (const each of kept) await writeRecord(each);
    const castle = [{ kind: 'brick', column: 1, row: 1, lie: 'across' }];
    writeDraft('siege/a/0', castle);
    writeLocal(PROGRESS_KEY, makeProgress({ solved: [1, 2], gentle: true }));
    const backup = await backedUp([game('ab')]);

    await freshDevice();
    writeLocal(PROGRESS_KEY, makeProgress({ solved: [2, 9], gentle: false }));
    expect(accepted(await restoreBackup(backup))).toEqual({ added: 3, advanced: 0, copied: 0, already: 0 });
    expect((await shelf()).map(({ id }) => id)).toEqual(['4b', '4b/1/1', 'game', 'map']);
    expect(readDraft('siege/a/0')).toEqual(castle);
    expect(readLocal(PROGRESS_KEY)).toMatchObject({ solved: [2, 9, 1], gentle: false });
    expect(accepted(await restoreBackup(backup))).toEqual({ added: 0, advanced: 0, copied: 0, already: 3 });
  });

  test.each([
    ['a', ['ab']],
    ['abc', ['abc']],
    ['ax', ['ax', 'ab']],
  ])('with a game at "ab" leaves one at "%s" as %j', async (here, after) => {
    const backup = await backedUp([game('ab')]);
    await writeRecord(game(here));
    await restoreBackup(backup);
    await restoreBackup(backup);
    expect(await logs()).toEqual(after);
  });

  test('does not change whose side a game by post is played from', async () => {
    const held = (moves, seat) => record('game', 'battles', { ...game(moves).document, postSeats: [seat] });
    const backup = await backedUp([held('ab', 1)]);
    await writeRecord(held('a', 0));
    await restoreBackup(backup);
    expect((await shelf()).map(({ document }) => document)).toEqual([held('ab', 0).document]);
  });

  test('puts a class that differs beside the one here, with its own replays', async () => {
    const backup = await backedUp([record('4b', 'class', 'autumn'), record('4b/1/1', 'replay', 'old moves')]);
    await writeRecord(record('4b', 'class', 'spring'));
    expect(accepted(await restoreBackup(backup)).copied).toBe(1);
    const [own, copy, replay] = await shelf();
    expect([own.document, copy.document, replay.id]).toEqual(['spring', 'autumn', `${copy.id}/1/1`]);
  });

  test('of version 1 is restored whole', async () => {
    const fixture = JSON.parse(readFileSync(new URL('fixtures/backup-1.json', import.meta.url), 'utf8'));
    await restoreBackup(accepted(parseBackup(fixture)));
    expect((await shelf()).map(({ document }) => document)).toEqual(
      fixture.records.map(({ document }) => document),
    );
    expect(readLocal(PROGRESS_KEY)).toEqual(fixture.local[PROGRESS_KEY]);
  });
});

describe('what a closing page left in the journal', () => {
  test.each([
    ['a move that was not written', 'ab', 1, ['abc']],
    ['a move behind one that was still being written', 'ab', 0, ['abc']],
    ['an undo that was not written', 'abcd', 1, ['abc']],
    ['a move that another tab has gone past', 'abcd', 0, ['abcd']],
    ['a move that another tab played otherwise', 'abx', 0, ['abx', 'abc']],
  ])('is finished by the next: %s', async (_, stored, revision, after) => {
    await writeRecord(game(stored));
    leaveInJournal([game('abc', revision)]);
    await Promise.all([finishJournal(), finishJournal()]);
    expect(await logs()).toEqual(after);
    await inTransaction((store) => store.clear());
    await finishJournal();
    expect(await logs()).toEqual([]);
  });
});

test('the last table and the ladder’s name go to a device that has none of its own', async () => {
  const keep = (countries, name) => {
    writeLocal(LAST_TABLE_KEY, makeLastTable({ ...classicSetup(), countries }));
    writeLocal(LADDER_KEY, makeLadder({ ...parseLadder(null), name }));
  };
  const kept = () => [
    parseLastTable(readLocal(LAST_TABLE_KEY)).countries,
    parseLadder(readLocal(LADDER_KEY)).name,
  ];
  keep(9, 'Ann');
  const backup = await backedUp();
  await freshDevice();
  await restoreBackup(backup);
  expect(kept()).toEqual([9, 'Ann']);
  keep(12, 'Bo');
  await restoreBackup(backup);
  expect(kept()).toEqual([12, 'Bo']);
});

describe('solved days and the ladder', () => {
  const climb = (uid, result = 'won') => ({ uid, level: 'easy', place: 'first', result });
  const keep = (solved, begun, climbs) => {
    writeLocal(DAYS_KEY, makeDays({ solved }));
    writeLocal(LADDER_KEY, makeLadder({ begun, climbs, fairStart: false }));
  };
  const kept = () => ({ ...parseDays(readLocal(DAYS_KEY)), ...parseLadder(readLocal(LADDER_KEY)) });

  test('are joined with a backup’s, and no game counts twice', async () => {
    keep(['2027-01-01', '2027-01-02'], ['c', 'd'], [climb('a'), climb('b')]);
    const backup = await backedUp();
    keep(['2027-01-02', '2027-01-03'], ['a'], [climb('b', 'lost'), climb('c')]);
    await restoreBackup(backup);
    await restoreBackup(backup);
    expect(kept()).toMatchObject({
      solved: ['2027-01-01', '2027-01-02', '2027-01-03'],
      begun: ['d'],
      climbs: [climb('a'), climb('b', 'lost'), climb('c')],
    });
  });

  test.each([undefined, 7, 'text', [], { format: 'paper-battles', version: 1, kind: 'ladder', climbs: 3 }])(
    'outlast a backup that has %j for them, and come back over the same on the device',
    async (spoilt) => {
      keep(['2027-01-01'], ['b'], [climb('a')]);
      const [before, backup] = [kept(), await backedUp()];
      await restoreBackup({ records: [], local: { [DAYS_KEY]: spoilt, [LADDER_KEY]: spoilt } });
      expect(kept()).toEqual(before);
      for (const key of [DAYS_KEY, LADDER_KEY]) writeLocal(key, spoilt);
      expect(kept()).toMatchObject({ solved: [], climbs: [] });
      await restoreBackup(backup);
      expect(kept()).toEqual(before);
    },
  );

  test('are counted, with the numbered puzzles, before a backup is restored', async () => {
    expect(progressIn(await backedUp())).toEqual({ puzzles: 0, climbs: 0 });
    keep(['2027-01-01'], ['b'], [climb('a')]);
    writeLocal(PROGRESS_KEY, makeProgress({ solved: [1, 2], gentle: false }));
    expect(progressIn(await backedUp())).toEqual({ puzzles: 3, climbs: 1 });
  });

  test('lose only the entry that is spoilt', () => {
    keep(['2027-01-01', '2027-02-30', 5], [{}, 'b'], [null, climb('a'), climb('c', 'eaten')]);
    expect(kept()).toMatchObject({ solved: ['2027-01-01'], begun: ['b'], climbs: [climb('a')] });
  });
});
