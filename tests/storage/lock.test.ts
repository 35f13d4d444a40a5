import { beforeEach, expect, test, vi } from 'vitest';
import { accepted } from '../../src/base/outcome';
import { EXAMPLE_MAP } from '../../src/game/battles/example';
import { battles } from '../../src/game/battles/rules';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { replay } from '../../src/game/match/match';
import { BATTLES } from '../../src/host/battles/definition';
import { Autosave } from '../../src/storage/autosave';
import { makeBackup } from '../../src/storage/backup';
import { listBin, moveToBin } from '../../src/storage/bin';
import { finishJournal, leaveInJournal } from '../../src/storage/journal';
import { isLockedSave, unlocked } from '../../src/storage/lock';
import { inTransaction, listRecords, writeRecord } from '../../src/storage/shelf';
import { COUNT_NOW, occupy } from '../game/games';
import 'fake-indexeddb/auto';

beforeEach(async () => {
  const items = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key),
    setItem: (key, value) => items.set(key, value),
  });
  await inTransaction((store) => store.clear());
});

/** A letter for each move, and `!` for the count. */
const save = (moves, lesson = {}) => ({
  uid: 'a',
  setup: { lesson },
  log: [...moves],
  snapshot: { phase: moves.endsWith('!') ? 'count' : 'occupy' },
});
const record = (id, document, revision = 0) => ({ id, kind: 'battles', revision, updated: 1, document });
const shelved = async () =>
  accepted(await listRecords('battles')).map(({ document }) => document.log.join(''));

async function twoTabs() {
  await writeRecord(record('game', save('a')));
  return [0, 1].map(() => {
    const events = { onResult: vi.fn(), onFork: vi.fn(), onOvertaken: vi.fn() };
    const autosave = new Autosave('battles', 'game', 1, events);
    return { ...events, play: (moves) => autosave.save(save(moves)) };
  });
}

test('only a table’s unfinished game is locked', () => {
  const others = [save('a!'), save('a', { isPractice: true }), { ...save('a'), setup: {} }, null, 'names'];
  expect([save('a'), ...others].filter(isLockedSave)).toEqual([save('a')]);
});

test('a locked game that comes from outside is whole, but only practice', () => {
  const lesson = { lesson: 'a', group: 'b', round: 1, table: 1, game: 'c', sums: false, gentle: true };
  const arriving = (log) => ({
    title: '',
    match: replay(battles, { ...onMap(classicSetup(), EXAMPLE_MAP), lesson }, log).value,
  });
  const { setup, log } = unlocked(BATTLES, arriving([occupy('A', 5)])).match;
  expect([setup.lesson, log]).toEqual([{ ...lesson, group: null, isPractice: true }, [occupy('A', 5)]]);
  expect(unlocked(BATTLES, arriving([COUNT_NOW])).match.setup.lesson).toEqual(lesson);
});

test('a second tab gets no game of its own: it is handed the first one’s, and goes on from there', async () => {
  const [first, second] = await twoTabs();
  await first.play('ab');
  await Promise.all([second.play('ac'), Promise.resolve().then(() => second.play('acd'))]);
  expect(second.onOvertaken.mock.calls).toEqual([[save('ab')]]);
  expect(await shelved()).toEqual(['ab']);
  await second.play('abe');
  expect(await shelved()).toEqual(['abe']);
});

test('counting in one tab and deleting the game does not let another play on', async () => {
  const [first, second] = await twoTabs();
  await first.play('a!');
  await moveToBin('game');
  await second.play('ab');
  expect(second.onOvertaken.mock.calls).toEqual([[save('a!')]]);
  expect(await shelved()).toEqual(['a!']);
});

test('a game that is deleted and played on leaves no earlier self in the bin', async () => {
  const [tab] = await twoTabs();
  await moveToBin('game');
  await tab.play('ab');
  expect(await shelved()).toEqual(['ab']);
  expect(accepted(await listBin())).toEqual([]);
});

test('a tab that is closed in mid-move leaves no copy', async () => {
  const [tab] = await twoTabs();
  await tab.play('a!');
  leaveInJournal([record('game', save('ab'), 1)]);
  await finishJournal();
  expect(await shelved()).toEqual(['a!']);
});

test('a backup has a table’s game only once it is finished', async () => {
  await writeRecord(record('locked', save('a')));
  await writeRecord(record('finished', save('a!')));
  const { records } = await makeBackup([record('unsaved', save('ab'))]);
  expect(records.map(({ id }) => id)).toEqual(['finished']);
});
