import * as v from 'valibot';
import { checksum } from './checksum';
import { readLocal, writeLocal } from './local';
import { isLockedSave } from './lock';
import { inTransaction, type ShelfRecord } from './shelf';
import { relationOf, versionIn } from './versions';

// A write to the shelf takes a moment, and a page that is closed or reloaded meanwhile takes the write with it.
// localStorage is written at once, so a closing page leaves its unfinished writes there for the next page to finish.

const KEY = 'paper-battles-journal';

export const recordSchema = v.object({
  id: v.pipe(v.string(), v.maxLength(200)),
  kind: v.string(),
  revision: v.pipe(v.number(), v.safeInteger()),
  updated: v.pipe(v.number(), v.finite()),
  document: v.unknown(),
});

const readJournal = (): ShelfRecord[] => v.parse(v.fallback(v.array(recordSchema), []), readLocal(KEY));

/** Each record has the revision that was last seen on the shelf. */
export function leaveInJournal(records: readonly ShelfRecord[]): void {
  if (records.length === 0) return;
  const others = readJournal().filter(({ id }) => records.every((record) => record.id !== id));
  writeLocal(KEY, [...others, ...records]);
}

/** Where a game that is missing from the shelf belongs, or null if the shelf has all of it. Nothing newer is overwritten. */
export function placeOf(record: ShelfRecord, stored: ShelfRecord | undefined): string | null {
  if (!stored) return record.id;
  const [mine, theirs] = [versionIn(record.document), versionIn(stored.document)];
  const relation = mine && theirs ? relationOf(mine, theirs) : 'fork';
  if (relation === 'newer') return record.id;
  if (relation === 'same' || relation === 'older') return null;
  if (relation === 'fork' && isLockedSave(record.document)) return null;
  return copyIdOf(record);
}

/** The same for the same contents, so that doing a thing twice makes one copy. */
export function copyIdOf({ id, document }: ShelfRecord): string {
  return `${id.slice(0, 30)}-${checksum(JSON.stringify(document) ?? '')}`;
}

export async function finishJournal(): Promise<void> {
  const records = readJournal();
  if (records.length === 0) return;
  const finished = await inTransaction(async (store) => {
    for (const record of records) {
      const stored: ShelfRecord | undefined = await store.get(record.id);
      const id = stored?.revision === record.revision ? record.id : placeOf(record, stored);
      if (id === record.id) await store.put({ ...record, revision: (stored?.revision ?? 0) + 1 });
      else if (id && !(await store.getKey(id))) await store.put({ ...record, id, revision: 1 });
    }
  });
  const isDone = (entry: ShelfRecord): boolean =>
    records.some(({ id, updated }) => id === entry.id && updated === entry.updated);
  if (finished.ok)
    writeLocal(
      KEY,
      readJournal().filter((entry) => !isDone(entry)),
    );
}
