import { openDB, type IDBPDatabase, type IDBPObjectStore } from 'idb';
import { sameJson } from '../base/json';
import { accept, refuse, type Outcome } from '../base/outcome';

const DATABASE = 'paper-battles';
export const STORE = 'shelf';

/** One record for each game or map, so that a bad one cannot harm the others. */
export interface ShelfRecord {
  readonly id: string;
  readonly kind: string;
  /** Goes up with every write, which is how a tab learns that another has moved on. */
  readonly revision: number;
  /** Milliseconds since 1970. */
  readonly updated: number;
  readonly document: unknown;
  /** BLANK on a game that nobody has touched. */
  readonly blank?: number;
}

/** A number, because an index cannot hold `true`. Version 1 put 1 also on games that somebody had set up. */
export const BLANK = 2;

export type StoreProblem = 'full' | 'forbidden';

let connection: Promise<IDBPDatabase> | undefined;

function connect(): Promise<IDBPDatabase> {
  return (connection ??= openDB(DATABASE, 2, {
    upgrade(database, from, _to, transaction) {
      const shelf =
        from === 0 ? database.createObjectStore(STORE, { keyPath: 'id' }) : transaction.objectStore(STORE);
      for (const field of ['kind', 'updated', 'blank'])
        if (!shelf.indexNames.contains(field)) shelf.createIndex(field, field);
    },
    // A newer version in another tab would otherwise wait for ever to upgrade.
    blocking(_from, _to, event) {
      (event.target as IDBDatabase).close();
      connection = undefined;
    },
    terminated: () => (connection = undefined),
  }));
}

export async function withDatabase<Value, Code extends string>(
  work: (database: IDBPDatabase) => Promise<Outcome<Value, Code>>,
  mayRetry = true,
): Promise<Outcome<Value, Code | StoreProblem>> {
  try {
    return await work(await connect());
  } catch (error) {
    connection = undefined;
    const name = error instanceof Error && error.name;
    // Tablets drop the connection of a tab that has been asleep, without telling it.
    if (mayRetry && (name === 'InvalidStateError' || name === 'UnknownError'))
      return withDatabase(work, false);
    return refuse(name === 'QuotaExceededError' ? 'full' : 'forbidden');
  }
}

/** Reads and writes as one step, which no other tab can come between. */
export function inTransaction<Value>(
  work: (store: IDBPObjectStore<unknown, [typeof STORE], typeof STORE, 'readwrite'>) => Promise<Value>,
): Promise<Outcome<Value, StoreProblem>> {
  return withDatabase<Value, never>(async (database) => {
    const { store, done } = database.transaction(STORE, 'readwrite');
    return accept((await Promise.all([work(store), done]))[0]);
  });
}

let persistence: Promise<boolean> | undefined;

/**
 * Asks the browser never to erase the shelf by itself, as Safari does after a week away, and says whether it agreed.
 * Firefox asks its user, so this waits until there is something to keep. On plain http there is nobody to ask.
 */
export function askToPersist(): Promise<boolean> {
  return (persistence ??=
    globalThis.navigator?.storage?.persist?.().catch(() => false) ?? Promise.resolve(false));
}

/** `crypto.randomUUID` is missing on plain-http addresses; this is not. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

export function readRecord(id: string): Promise<Outcome<ShelfRecord, 'missing' | StoreProblem>> {
  return withDatabase(async (database) => {
    const record: ShelfRecord | undefined = await database.get(STORE, id);
    return record ? accept(record) : refuse('missing');
  });
}

/** The newest first. No document is read, so this is quick however full the shelf is. */
export function listIds(...kinds: string[]): Promise<Outcome<string[], StoreProblem>> {
  return withDatabase<string[], never>(async (database) => {
    const { store } = database.transaction(STORE);
    const [byAge, ...ofKinds] = await Promise.all([
      store.index('updated').getAllKeys(),
      ...kinds.map((kind) => store.index('kind').getAllKeys(kind)),
    ]);
    const ranks = new Map(byAge.map((id, rank) => [id, rank]));
    return accept((ofKinds.flat() as string[]).sort((a, b) => (ranks.get(b) ?? -1) - (ranks.get(a) ?? -1)));
  });
}

/** The newest first. */
export function listRecords(kind: string): Promise<Outcome<ShelfRecord[], StoreProblem>> {
  return withDatabase<ShelfRecord[], never>(async (database) => {
    const records: ShelfRecord[] = await database.getAllFromIndex(STORE, 'kind', kind);
    return accept(records.sort((a, b) => b.updated - a.updated));
  });
}

/**
 * Stores a record and gives its new revision. `record.revision` is the one last seen, or 0 for a new record:
 * if the shelf holds a different one, nothing is written. A blank record replaces all other blank ones.
 */
export function writeRecord(record: ShelfRecord): Promise<Outcome<number, 'conflict' | StoreProblem>> {
  if (!record.blank) void askToPersist();
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORE, 'readwrite');
    const write = async (): Promise<Outcome<number, 'conflict'>> => {
      const stored: ShelfRecord | undefined = await transaction.store.get(record.id);
      if (stored && stored.revision !== record.revision) {
        // Two tabs that made the same move have nothing to disagree about.
        return sameJson(stored.document, record.document) ? accept(stored.revision) : refuse('conflict');
      }
      const blanks = record.blank ? await transaction.store.index('blank').getAllKeys(BLANK) : [];
      await Promise.all(blanks.map((id) => transaction.store.delete(id)));
      await transaction.store.put({ ...record, revision: record.revision + 1 });
      return accept(record.revision + 1);
    };
    const [outcome] = await Promise.all([write(), transaction.done]);
    return outcome;
  });
}

export function deleteRecord(id: string): Promise<Outcome<void, StoreProblem>> {
  return withDatabase<void, never>(async (database) => accept(await database.delete(STORE, id)));
}
