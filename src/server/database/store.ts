import { existsSync } from 'node:fs';
import { CompiledQuery, Kysely, Migrator } from 'kysely';
import { causeOf, type Log } from '../log';
import { Refused } from '../refusal';
import { dialectFor, isPostgres } from './dialects';
import { MIGRATIONS, type Tables } from './migrations';

/** Rooms that are erased in one go, so that SQLite never holds the thread for long. */
const ERASED_AT_A_TIME = 50;

const isDiskFull = (error: unknown): boolean =>
  ['SQLITE_FULL', 'ENOSPC', '53100'].includes(String(causeOf(error).code));

/** The rooms' events, in SQLite or PostgreSQL. Any failure is a refusal that says why, and the next call tries afresh. */
export class Store {
  /** Why the last call failed, or null if it worked. */
  problem: 'full' | 'unavailable' | null = null;
  private opening: Promise<Kysely<Tables>> | null = null;
  private insertion: string | undefined;

  constructor(
    private readonly database: string,
    private readonly log: Log,
  ) {}

  /** An SQLite file is made with the first room, and not by looking for one. */
  private get isAbsent(): boolean {
    return !this.opening && !isPostgres(this.database) && !existsSync(this.database);
  }

  private async open(): Promise<Kysely<Tables>> {
    const db = new Kysely<Tables>({ dialect: await dialectFor(this.database) });
    const { error } = await new Migrator({
      db,
      provider: { getMigrations: async () => MIGRATIONS },
    }).migrateToLatest();
    if (!error) return db;
    await db.destroy();
    throw error;
  }

  private async use<Value>(work: (db: Kysely<Tables>) => Promise<Value>, isWrite = false): Promise<Value> {
    try {
      const db = await (this.opening ??= this.open().catch((error: unknown) => {
        this.opening = null;
        throw error;
      }));
      const value = await work(db);
      // A full disk can still be read.
      if (this.problem && (isWrite || this.problem !== 'full')) {
        this.problem = null;
        this.log('info', 'database-back');
      }
      return value;
    } catch (error) {
      const problem = isDiskFull(error) ? 'full' : 'unavailable';
      if (problem !== this.problem) this.log('warn', 'database-failed', { problem, ...causeOf(error) });
      throw new Refused((this.problem = problem));
    }
  }

  /** Opens and migrates the database, and sets `problem`. One that is not there yet is made only if `mayMake`. */
  async probe(mayMake = false): Promise<void> {
    if (this.isAbsent && !mayMake && !this.problem) return;
    await this.use((db) => db.selectFrom('rooms').select('code').limit(1).execute()).catch(() => undefined);
  }

  /** False if the code is taken. */
  addRoom(code: string, day: number): Promise<boolean> {
    return this.use(async (db) => {
      const added = await db
        .insertInto('rooms')
        .values({ code, day })
        .onConflict((it) => it.doNothing())
        .executeTakeFirst();
      return added.numInsertedOrUpdatedRows === 1n;
    }, true);
  }

  /** False if somebody else has stored that revision. */
  append(room: string, revision: number, event: object): Promise<boolean> {
    return this.use(async (db) => {
      const body = JSON.stringify(event);
      this.insertion ??= db
        .insertInto('events')
        .values({ room, revision, body })
        .onConflict((it) => it.doNothing())
        .compile().sql;
      const { numAffectedRows } = await db.executeQuery(
        CompiledQuery.raw(this.insertion, [room, revision, body]),
      );
      return numAffectedRows === 1n;
    }, true);
  }

  /** A room's events from the revision `from` on. */
  async read(room: string, from: number): Promise<unknown[]> {
    if (this.isAbsent) return [];
    const rows = await this.use((db) =>
      db
        .selectFrom('events')
        .select('body')
        .where('room', '=', room)
        .where('revision', '>=', from)
        .orderBy('revision')
        .execute(),
    );
    return rows.map(({ body }) => JSON.parse(body));
  }

  async touch(code: string, day: number): Promise<void> {
    await this.use((db) => db.updateTable('rooms').set({ day }).where('code', '=', code).execute(), true);
  }

  /** Erases some of the rooms that have not changed since before `day`, and gives their codes. */
  async eraseBefore(day: number): Promise<string[]> {
    if (this.isAbsent) return [];
    return this.use(async (db) => {
      const old = await db
        .selectFrom('rooms')
        .select('code')
        .where('day', '<', day)
        .limit(ERASED_AT_A_TIME)
        .execute();
      for (const { code } of old) {
        await db.deleteFrom('events').where('room', '=', code).execute();
        await db.deleteFrom('rooms').where('code', '=', code).execute();
      }
      return old.map(({ code }) => code);
    });
  }

  async close(): Promise<void> {
    await this.opening?.then((db) => db.destroy()).catch(() => undefined);
  }
}
