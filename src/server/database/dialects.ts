import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { PostgresDialect, SqliteDialect, type Dialect, type SqliteStatement } from 'kysely';

export const isPostgres = (database: string): boolean => /^postgres(ql)?:\/\//i.test(database);

/** Milliseconds. A database that is away must fail a move, not hold it for ever. */
export const PATIENCE = 5000;

async function sqlite(file: string): Promise<Dialect> {
  const { default: Database } = await import('libsql');
  mkdirSync(dirname(file), { recursive: true });
  const database = new Database(file);
  try {
    // With WAL and `normal`, a commit survives a killed process. Only a power cut can lose the last few.
    database.exec(
      `pragma busy_timeout = ${PATIENCE}; pragma journal_mode = wal; pragma synchronous = normal`,
    );
  } catch (error) {
    database.close();
    throw error;
  }
  const statements = new Map<string, SqliteStatement>();
  // Kysely prepares a statement each time that it is run, which costs more than running it.
  const prepare = (text: string): SqliteStatement => {
    if (!statements.has(text)) statements.set(text, database.prepare(text) as SqliteStatement);
    return statements.get(text)!;
  };
  return new SqliteDialect({ database: { prepare, close: () => void database.close() } });
}

async function postgres(connectionString: string): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: PATIENCE, query_timeout: PATIENCE });
  // A connection that breaks is dropped from the pool, and its query fails. Unheard, it would also end the process.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  return new PostgresDialect({ pool });
}

/** Each driver is loaded only if it is used. */
export function dialectFor(database: string): Promise<Dialect> {
  return isPostgres(database) ? postgres(database) : sqlite(database);
}
