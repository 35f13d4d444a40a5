import { existsSync } from 'node:fs';
import { CompiledQuery, Kysely, sql } from 'kysely';
import { causeOf, type Log } from '../log';
import { Refused } from '../refusal';
import { dialectFor, isPostgres } from './dialects';
import { migrate, type Tables } from './migrations';

/** Rooms that are erased in one go, so that SQLite never holds the thread for long. */
const ERASED_AT_A_TIME = 50;
/** Written and erased to learn whether there is room again. It is about as large as a room's opening. */
const TRIAL = { room: '', revision: 0, body: ' '.repeat(20_000) };

function refusalFor(error: unknown): Refused {
  if (error instanceof Refused) return error;
  const isFull = ['SQLITE_FULL', 'ENOSPC', '53100'].includes(String(causeOf(error).code));
  return new Refused(isFull ? 'full' : 'unavailable');
}

/** Keeps what `make` gives, unless that fails. */
function kept<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let value: Promise<Value> | null = null;
  return () =>
    (value ??= make().catch((error: unknown) => {
      value = null;
      throw error;
    }));
}

/** The rooms' events, in SQLite or PostgreSQL. Any failure is a refusal that says why, and the next call tries afresh. */
export class Store {
  /** Why a call failed, until a write has worked: a full disk can still be read. */
  problem: Refused | null = null;
  private db: Kysely<Tables> | null = null;
  private isClosed = false;
  private insertion: string | undefined;
  private probing: Promise<void> | null = null;

  constructor(
    private readonly database: string,
    private readonly log: Log,
  ) {}

  /** An SQLite file is made with the first room, and not by looking for one. */
  private get isAbsent(): boolean {
    return !this.db && !this.problem && !isPostgres(this.database) && !existsSync(this.database);
  }

  private readonly opened = kept(async () => {
    // Kept even if the migration fails, since libsql lets go of a file only when its statements are collected.
    this.db ??= new Kysely<Tables>({ dialect: await dialectFor(this.database) });
    await migrate(this.db);
    return this.db;
  });

  private async use<Value>(work: (db: Kysely<Tables>) => Promise<Value>, isWrite = false): Promise<Value> {
    if (this.isClosed) throw new Refused('unavailable');
    try {
      const value = await work(await this.opened());
      if (this.problem && isWrite) {
        this.problem = null;
        this.log('info', 'database-back');
      }
      return value;
    } catch (error) {
      const problem = refusalFor(error);
      if (problem.message !== this.problem?.message)
        this.log('warn', 'database-failed', { problem: problem.code, ...causeOf(error) });
      throw (this.problem = problem);
    }
  }

  /** Opens and migrates the database, and brings `problem` up to date. One that is not there yet is made only if `mayMake`. */
  async probe(mayMake = false): Promise<void> {
    if (this.isAbsent && !mayMake) return;
    const isTrial = this.problem !== null;
    await (this.probing ??= this.use(async (db) => {
      if (!isTrial) return void (await db.selectFrom('rooms').select('code').limit(1).execute());
      await db
        .insertInto('events')
        .values(TRIAL)
        .onConflict((it) => it.doNothing())
        .execute();
      await db.deleteFrom('events').where('room', '=', TRIAL.room).execute();
    }, isTrial)
      .catch(() => undefined)
      .finally(() => (this.probing = null)));
  }

  /** False if the code is taken. */
  add(code: string, day: number, opening: object): Promise<boolean> {
    const insert = async (db: Kysely<Tables>): Promise<boolean> => {
      const added = await db
        .insertInto('rooms')
        .values({ code, day })
        .onConflict((it) => it.doNothing())
        .executeTakeFirst();
      if (added.numInsertedOrUpdatedRows !== 1n) return false;
      await db
        .insertInto('events')
        .values({ room: code, revision: 0, body: JSON.stringify(opening) })
        .execute();
      return true;
    };
    return this.use((db) => db.transaction().execute(insert), true);
  }

  /** False if that revision is there already, or the one before it is not, so that a room never has a gap. */
  append(room: string, revision: number, event: object): Promise<boolean> {
    return this.use(async (db) => {
      const values = [JSON.stringify(event), room, revision - 1];
      this.insertion ??= sql`
        insert into events (body, room, revision)
        select ${values[0]}, room, revision + 1 from events where room = ${values[1]} and revision = ${values[2]}
        on conflict do nothing`.compile(db).sql;
      return (await db.executeQuery(CompiledQuery.raw(this.insertion, values))).numAffectedRows === 1n;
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

  /** A room's last event, or null if there is no such room. */
  async last(room: string): Promise<unknown> {
    if (this.isAbsent) return null;
    const row = await this.use((db) =>
      db
        .selectFrom('events')
        .select('body')
        .where('room', '=', room)
        .orderBy('revision', 'desc')
        .limit(1)
        .executeTakeFirst(),
    );
    return row ? JSON.parse(row.body) : null;
  }

  /** The last revision of each of these rooms that there is. */
  async latest(codes: readonly string[]): Promise<Map<string, number>> {
    const rows = await this.use((db) =>
      db
        .selectFrom('rooms')
        .select(['code', sql<number>`(select max(revision) from events where room = code)`.as('revision')])
        .where('code', 'in', codes)
        .execute(),
    );
    return new Map(rows.map(({ code, revision }) => [code, revision]));
  }

  async touch(code: string, day: number): Promise<void> {
    await this.use((db) => db.updateTable('rooms').set({ day }).where('code', '=', code).execute());
  }

  /** Erases some of the rooms that have not changed since before `day`, and says how many. */
  async eraseBefore(day: number): Promise<number> {
    if (this.isAbsent) return 0;
    return this.use(async (db) => {
      const old = await db
        .selectFrom('rooms')
        .select('code')
        .where('day', '<', day)
        .limit(ERASED_AT_A_TIME)
        .execute();
      // The day is asked for again, in case somebody has just moved.
      const erase = (code: string) => async (all: Kysely<Tables>) => {
        const gone = await all.deleteFrom('rooms').where('code', '=', code).where('day', '<', day).execute();
        if (gone[0]!.numDeletedRows > 0) await all.deleteFrom('events').where('room', '=', code).execute();
      };
      for (const { code } of old) await db.transaction().execute(erase(code));
      return old.length;
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.db?.destroy().catch(() => undefined);
  }
}
