import { BLANK, newId, writeRecord, type ShelfRecord, type StoreProblem } from './shelf';

type Contents = Pick<ShelfRecord, 'document' | 'blank'>;

export interface AutosaveEvents {
  /** Called after every write, with null when it worked. */
  onResult(problem: StoreProblem | null): void;
  /** Another tab changed the record, so this tab's version now has a record of its own. */
  onFork(id: string): void;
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
    const written = await writeRecord({ id, kind, revision, updated: Date.now(), ...contents });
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
}
