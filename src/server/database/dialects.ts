import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { PostgresDialect, SqliteDialect, type Dialect, type SqliteStatement } from 'kysely';
import type { ClientConfig } from 'pg';

export const isPostgres = (database: string): boolean => /^postgres(ql)?:\/\//i.test(database);

/** Milliseconds. A database that is away must fail a move, not hold it for ever. */
const PATIENCE = 5000;
/** While SQLite waits for another program's lock, nothing else is served. */
const SQLITE_PATIENCE = 500;
const MOST_STATEMENTS = 100;

/** In pipeline mode, a query that times out takes its connection with it. Otherwise the next would get the dead one. */
export const postgresSettings = (connectionString: string): ClientConfig => ({
  connectionString,
  connectionTimeoutMillis: PATIENCE,
  query_timeout: PATIENCE,
  pipeline: true,
  keepAlive: true,
});

async function sqlite(file: string): Promise<Dialect> {
  const { default: Database } = await import('libsql');
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const database = new Database(file);
  try {
    // With WAL and `normal`, a commit survives a killed process. Only a power cut can lose the last few.
    database.exec(
      `pragma busy_timeout = ${SQLITE_PATIENCE}; pragma journal_mode = wal; pragma synchronous = normal`,
    );
  } catch (error) {
    database.close();
    throw error;
  }
  const statements = new Map<string, SqliteStatement>();
  // Kysely prepares a statement each time that it is run, which costs more than running it.
  const prepare = (text: string): SqliteStatement => {
    if (statements.size === MOST_STATEMENTS) statements.clear();
    if (!statements.has(text)) statements.set(text, database.prepare(text) as SqliteStatement);
    return statements.get(text)!;
  };
  // libsql stays open while it has statements, so it would not move its log into the file by itself.
  const close = (): void => {
    database.exec('pragma wal_checkpoint(truncate)');
    database.close();
  };
  return new SqliteDialect({
    database: {
      prepare,
      close,
      // A full disk ends a transaction. Not knowing that, Kysely would report its failed rollback instead.
      get inTransaction() {
        return database.open && database.inTransaction;
      },
    },
  });
}

async function postgres(connectionString: string): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const pool = new pg.Pool(postgresSettings(connectionString));
  // A connection that breaks is dropped from the pool, and its query fails. Unheard, it would also end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  return new PostgresDialect({ pool });
}

/** Each driver is loaded only if it is used. */
export function dialectFor(database: string): Promise<Dialect> {
  return isPostgres(database) ? postgres(database) : sqlite(database);
}
