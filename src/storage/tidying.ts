import type { Outcome } from '../base/outcome';
import { checksum } from './checksum';
import { inTransaction, readRecord, type ShelfRecord, type StoreProblem } from './shelf';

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

/** It keeps its place on the shelf, and a game with a name is no longer blank. One transaction, so no move falls in between. */
export function renameRecord(id: string, title: string): Promise<Outcome<void, StoreProblem>> {
  return inTransaction(async (store) => {
    const stored: ShelfRecord | undefined = await store.get(id);
    if (!stored) return;
    const document = { ...(stored.document as object), title };
    await store.put({ ...stored, blank: undefined, revision: stored.revision + 1, document });
  });
}
