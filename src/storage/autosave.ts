import { sameJson } from '../base/json';
import { isTablesSave, writeTablesGame } from './lock';
import { BLANK, newId, writeRecord, type ShelfRecord, type StoreProblem } from './shelf';

type Contents = Pick<ShelfRecord, 'document' | 'blank'>;

export interface AutosaveEvents {
  /** Called after every write, with null when it worked. */
  onResult(problem: StoreProblem | null): void;
  /** Another tab changed the record, so this tab's version now has a record of its own. */
  onFork(id: string): void;
  /** Another tab changed a game that may have no copy, so this tab has to go on from `document`. */
  onOvertaken(document: unknown): void;
}

/** Keeps one record up to date: writes go in order, and a write that is overtaken while it waits is dropped. */
export class Autosave {
  private waiting: Contents | null = null;
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly kind: string,
    private id: string,
    /** The record's, when it was last read or written. */
    public revision: number,
    private readonly events: AutosaveEvents,
  ) {}

  save(document: object, isBlank = false): Promise<void> {
    this.waiting = isBlank ? { document, blank: BLANK } : { document };
    const written = this.queue.then(() => {
      const latest = this.waiting;
      this.waiting = null;
      return latest ? this.write(latest) : undefined;
    });
    // The caller hears of a failure; the writes behind it go on.
    this.queue = written.catch(() => undefined);
    return written;
  }

  private async write(contents: Contents): Promise<void> {
    const { id, kind, revision } = this;
    const record = { id, kind, revision, updated: Date.now(), ...contents };
    if (isTablesSave(contents.document)) return this.writeOnly(record);
    const written = await writeRecord(record);
    if (written.ok) {
      this.revision = written.value;
      this.events.onResult(null);
    } else if (written.code === 'conflict') {
      this.id = newId();
      this.revision = 0;
      await this.write(contents);
      this.events.onFork(this.id);
    } else this.events.onResult(written.code);
  }

  private async writeOnly(record: ShelfRecord): Promise<void> {
    const latest = await writeTablesGame(record);
    if (!latest.ok) return this.events.onResult(latest.code);
    this.revision = latest.value.revision;
    if (sameJson(latest.value.document, record.document)) return this.events.onResult(null);
    this.waiting = null;
    this.events.onOvertaken(latest.value.document);
  }
}
