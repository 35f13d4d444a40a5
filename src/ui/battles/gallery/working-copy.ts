import { sameJson } from '../../../base/json';
import { Autosave } from '../../../storage/autosave';
import { leaveInJournal } from '../../../storage/journal';
import { makeKeptMap, parseKeptMap, type KeptMap } from '../../../storage/kept-map';
import { inTransaction, newId, type ShelfRecord, type StoreProblem } from '../../../storage/shelf';
import type { MapEntry } from './entry';

/** The copies that the shelf does not hold as they are now. One that it refused lives on here while the page is open. */
export const unsavedCopies = new Set<WorkingCopy>();

/** A kept map that the editor writes to after every change. */
export class WorkingCopy {
  id = newId();
  kept: KeptMap | null = null;
  problem: StoreProblem | null = null;
  private written: Promise<unknown> = Promise.resolve();
  private readonly autosave = new Autosave('map', this.id, 0, {
    onResult: (problem) => (this.problem = problem),
    onFork: (id) => (this.id = id),
    onOvertaken: () => undefined,
  });

  get entry(): MapEntry {
    return { ...this.kept!, id: this.id, ...(this.problem && { problem: this.problem }) };
  }

  get record(): ShelfRecord {
    const { id, autosave, kept } = this;
    return {
      id,
      kind: 'map',
      revision: autosave.revision,
      updated: Date.now(),
      document: makeKeptMap(kept!),
    };
  }

  async save(kept: KeptMap): Promise<StoreProblem | null> {
    this.kept = kept;
    unsavedCopies.add(this);
    await (this.written = this.autosave.save(makeKeptMap(kept)));
    if (!this.problem && this.kept === kept) unsavedCopies.delete(this);
    return this.problem;
  }

  async settled(): Promise<MapEntry> {
    await this.written;
    return this.entry;
  }

  /** A copy that another tab has since written to is that tab's, and stays. */
  async discard(): Promise<void> {
    await this.written;
    unsavedCopies.delete(this);
    if (!this.kept) return;
    await inTransaction(async (store) => {
      const stored: ShelfRecord | undefined = await store.get(this.id);
      if (stored?.revision === this.autosave.revision) await store.delete(this.id);
    });
  }

  /** Takes the place and the name of `original`, unless another tab has changed or deleted that map meanwhile. */
  async replace(original: MapEntry): Promise<MapEntry | 'conflict'> {
    await this.written;
    const seen = parseKeptMap(makeKeptMap(original));
    const replaced = await inTransaction(async (store) => {
      const stored: ShelfRecord | undefined = await store.get(original.id!);
      const now = parseKeptMap(stored?.document);
      if (!stored || !now.ok || !seen.ok || !sameJson(now.value.map, seen.value.map)) return 'conflict';
      const kept = { title: now.value.title, map: this.kept!.map };
      await store.put({
        ...stored,
        revision: stored.revision + 1,
        updated: Date.now(),
        document: makeKeptMap(kept),
      });
      return { ...kept, id: stored.id };
    });
    if (!replaced.ok) return this.entry;
    if (replaced.value !== 'conflict') await this.discard();
    return replaced.value;
  }
}

globalThis.addEventListener?.('pagehide', () =>
  leaveInJournal([...unsavedCopies].map(({ record }) => record)),
);
globalThis.addEventListener?.('beforeunload', (event) => {
  if ([...unsavedCopies].some(({ problem }) => problem)) event.preventDefault();
});
