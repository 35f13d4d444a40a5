import { DAY } from '../base/days';
import { sameJson } from '../base/json';
import type { Outcome } from '../base/outcome';
import { inTransaction, newId, type ShelfRecord, type StoreProblem } from './shelf';

export const BIN_DAYS = 30;

/** A deleted game waits under this kind, with the whole of its record as the document. */
export const DELETED = 'deleted';

export type Binned = ShelfRecord & { readonly document: ShelfRecord };

/** Moves a game to the bin, and gives its id there. `latest` is its record, if the shelf's is missing or behind. */
export function moveToBin(id: string, latest?: ShelfRecord): Promise<Outcome<string | null, StoreProblem>> {
  return inTransaction(async (store) => {
    const record: ShelfRecord | undefined = latest ?? (await store.get(id));
    if (!record) return null;
    const binned = `${DELETED}-${newId()}`;
    await store.delete(id);
    await store.put({ id: binned, kind: DELETED, revision: 1, updated: Date.now(), document: record });
    return binned;
  });
}

/** If another tab has played on and so saved the game again, both are kept. One that a backup has put back is not doubled. */
export function bringBack(binned: string): Promise<Outcome<void, StoreProblem>> {
  return inTransaction(async (store) => {
    const found: Binned | undefined = await store.get(binned);
    if (!found) return;
    const record = { ...found.document, blank: undefined };
    await store.delete(binned);
    const stored: ShelfRecord | undefined = await store.get(record.id);
    if (!stored) await store.put(record);
    else if (!sameJson(stored.document, record.document)) await store.put({ ...record, id: newId() });
  });
}

/** What is in the bin, the latest first. Whatever has been there for BIN_DAYS is erased. */
export function listBin(now: number = Date.now()): Promise<Outcome<Binned[], StoreProblem>> {
  return inTransaction(async (store) => {
    const all: Binned[] = await store.index('kind').getAll(DELETED);
    const isOld = ({ updated }: Binned): boolean => now - updated > BIN_DAYS * DAY;
    await Promise.all(all.filter(isOld).map(({ id }) => store.delete(id)));
    return all.filter((each) => !isOld(each)).sort((a, b) => b.updated - a.updated);
  });
}
