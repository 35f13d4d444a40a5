import { accept, type Outcome } from '../base/outcome';
import { checksum } from './checksum';
import { newId, readRecord, STORE, withDatabase, type ShelfRecord, type StoreProblem } from './shelf';

/**
 * Where a document from outside belongs. The id comes from its contents, so opening it twice finds the first copy;
 * a copy that has since been played on is passed over.
 */
export async function placeFor(document: object): Promise<{ id: string; isShelved: boolean }> {
  const json = JSON.stringify(document);
  const name = checksum(json);
  for (let copy = 0; ; copy++) {
    const id = `${name}-${copy}`;
    const record = await readRecord(id);
    if (!record.ok) return { id, isShelved: false };
    if (JSON.stringify(record.value.document) === json) return { id, isShelved: true };
  }
}

/** Reads and changes a record in one transaction, so that a move made in another tab cannot fall in between. */
function change<Value>(
  id: string,
  decide: (stored: ShelfRecord | undefined) => { result: Value; put?: ShelfRecord | null },
): Promise<Outcome<Value, StoreProblem>> {
  return withDatabase<Value, never>(async (database) => {
    const { store, done } = database.transaction(STORE, 'readwrite');
    const work = async (): Promise<Value> => {
      const { result, put } = decide(await store.get(id));
      if (put !== undefined) await (put ? store.put(put) : store.delete(id));
      return result;
    };
    const [result] = await Promise.all([work(), done]);
    return accept(result);
  });
}

/** It keeps its place on the shelf, and a game with a name is no longer blank. */
export function renameRecord(id: string, title: string): Promise<Outcome<void, StoreProblem>> {
  return change<void>(id, (stored) => ({
    result: undefined,
    put: stored && {
      ...stored,
      blank: undefined,
      revision: stored.revision + 1,
      document: { ...(stored.document as object), title },
    },
  }));
}

/** Deletes a record and gives it as it last stood, for `putBack`. */
export function takeOff(id: string): Promise<Outcome<ShelfRecord | undefined, StoreProblem>> {
  return change(id, (stored) => ({ result: stored, put: null }));
}

/** If another tab has played on and so saved the game again, both are kept. */
export function putBack(record: ShelfRecord): Promise<Outcome<void, StoreProblem>> {
  return change<void>(record.id, (stored) => ({
    result: undefined,
    put: stored ? { ...record, id: newId() } : record,
  }));
}
