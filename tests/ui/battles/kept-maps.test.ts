import { afterEach, expect, test, vi } from 'vitest';
import { accepted } from '../../../src/base/outcome';
import { randomMap } from '../../../src/geometry/generate/random-map';
import * as maps from '../../../src/ui/battles/gallery/kept-maps';
import { WorkingCopy } from '../../../src/ui/battles/gallery/working-copy';
import 'fake-indexeddb/auto';

const { forgetMap, freeTitle, keepMap, loadKeptMaps, useKeptMaps } = maps;
const [THREE, FOUR, FIVE] = [3, 4, 5].map((size) => randomMap(size, 1));

async function shelf() {
  await loadKeptMaps();
  const { entries } = useKeptMaps.getState();
  return entries
    .map(({ title, map, problem = '' }) => `${title} ${map.countries.length} ${problem}`.trim())
    .sort();
}

async function copyOf(title, map) {
  const copy = new WorkingCopy();
  await copy.save({ title, map });
  return copy;
}

afterEach(async () => {
  vi.restoreAllMocks();
  await loadKeptMaps();
  for (const { id } of useKeptMaps.getState().entries) await forgetMap(id);
});

test('a copy replaces its original under the name that this now has', async () => {
  const home = accepted(await keepMap({ title: 'Home', map: THREE }));
  const copy = await copyOf(freeTitle('Home'), FOUR);
  await keepMap({ ...home, title: 'House' });
  expect(await shelf()).toEqual(['Home (2) 4', 'House 3']);
  expect(await copy.replace(home)).toMatchObject({ id: home.id, title: 'House' });
  expect(await shelf()).toEqual(['House 4']);
});

test('two tabs write over each other neither by replacing nor by renaming', async () => {
  const home = accepted(await keepMap({ title: 'Home', map: THREE }));
  const [first, second] = [await copyOf('First', FOUR), await copyOf('Second', FIVE)];
  await first.replace(home);
  expect(await second.replace(home)).toBe('conflict');
  await keepMap({ ...home, title: 'House' });
  expect(await shelf()).toEqual(['House 4', 'Second 5']);
});

test('a copy that another tab has taken over is neither written over nor thrown away', async () => {
  const [saved, discarded] = [await copyOf('Saved', THREE), await copyOf('Discarded', THREE)];
  for (const { entry } of [saved, discarded]) await (await copyOf('Other', FIVE)).replace(entry);
  await saved.save({ title: 'Saved', map: FOUR });
  await discarded.discard();
  expect(await shelf()).toEqual(['Discarded 5', 'Saved 4', 'Saved 5']);
});

test('a map that the disk refuses stays on offer, and can be kept later', async () => {
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No', 'QuotaExceededError');
  });
  const { entry } = await copyOf('Late', THREE);
  expect(await shelf()).toEqual(['Late 3 full']);
  expect(await keepMap(entry)).toEqual({ ok: false, code: 'full' });
  put.mockRestore();
  await keepMap(entry);
  expect(await shelf()).toEqual(['Late 3']);
});

test('a numbered title still fits', async () => {
  const title = 'x'.repeat(80);
  await keepMap({ title, map: THREE });
  expect(freeTitle(title)).toBe(`${'x'.repeat(76)} (2)`);
});
