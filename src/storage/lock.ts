import { sameJson } from '../base/json';
import type { Outcome } from '../base/outcome';
import { isLocked, isTablesGame, practiceOf, type LessonTag } from '../game/battles/lesson';
import type { Definition } from '../host/definition';
import { DELETED, type Binned } from './bin';
import { makeSave, type Saved } from './save';
import { askToPersist, inTransaction, type ShelfRecord, type StoreProblem } from './shelf';

// A lesson's lock, for everything that handles a save without replaying it.

function partsOf(document: unknown): { setup: { lesson?: LessonTag }; snapshot: { phase: string } } {
  const { setup, snapshot } = (document ?? {}) as Partial<ReturnType<typeof partsOf>>;
  return { setup: setup ?? {}, snapshot: snapshot ?? { phase: '' } };
}

/** A device has one record of it, and never a copy beside that. */
export const isTablesSave = (document: unknown): boolean => isTablesGame(partsOf(document).setup);

/** No link, file or backup may carry it. */
export function isLockedSave(document: unknown): boolean {
  const { setup, snapshot } = partsOf(document);
  return isLocked(setup, snapshot);
}

/** Release 1 let a locked game be shared. Such a copy can be played on, but not handed in. */
export function unlocked(definition: Definition, saved: Saved): Saved {
  const document = makeSave(definition, saved);
  if (!isLockedSave(document)) return saved;
  const setup = { ...saved.match.setup, ...practiceOf(partsOf(document).setup) };
  return { ...saved, match: { ...saved.match, setup } };
}

/**
 * Stores a table's game, unless another tab has changed it since `record.revision`, and gives the record as it then
 * stands. One that was deleted meanwhile comes back from the bin first.
 */
export function writeTablesGame(record: ShelfRecord): Promise<Outcome<ShelfRecord, StoreProblem>> {
  void askToPersist();
  return inTransaction(async (store) => {
    let stored: ShelfRecord | undefined = await store.get(record.id);
    if (!stored) {
      const bin: Binned[] = await store.index('kind').getAll(DELETED);
      const binned = bin.find(({ document }) => document.id === record.id);
      if (binned) await store.delete(binned.id);
      stored = binned?.document;
    }
    const isKept =
      stored && (stored.revision !== record.revision || sameJson(stored.document, record.document));
    const latest = isKept ? stored! : { ...record, revision: record.revision + 1 };
    await store.put(latest);
    return latest;
  });
}
