import type { Client } from 'pg';
import type { Ink } from '../../host/connection';
import { newKey } from '../secrets';
import { postgresSettings } from './dialects';

/** What one server tells the others about a room. It may be lost, so a revision is only a hint to read the database. */
export interface Hint {
  readonly code: string;
  readonly revision?: number;
  /** The seats that are connected to that server. With `asks`, it wants to hear the same from the others. */
  readonly connected?: readonly number[];
  readonly asks?: boolean;
  readonly ink?: Ink;
}

export interface Peers {
  tell(hint: Hint): void;
  close(): Promise<void>;
}

export interface PeerListener {
  onHint(hint: Hint, server: string): void;
  /** Hints may have been missed. */
  onReconnect(): void;
}

const CHANNEL = 'paper_battles';
/** Milliseconds. */
const RECONNECT_AFTER = 1000;

/** The other servers on one PostgreSQL, heard through its LISTEN and NOTIFY. */
export function postgresPeers(connectionString: string, listener: PeerListener): Peers {
  const server = newKey();
  let client: Client | null = null;
  let isClosed = false;

  async function connect(): Promise<void> {
    const { default: pg } = await import('pg');
    const fresh = new pg.Client(postgresSettings(connectionString));
    let hasFailed = false;
    const fail = (): void => {
      if (hasFailed) return;
      hasFailed = true;
      client = null;
      fresh.end().catch(() => undefined);
      if (!isClosed) setTimeout(connect, RECONNECT_AFTER).unref();
    };
    fresh.on('error', fail).on('end', fail);
    fresh.on('notification', ({ payload }) => {
      try {
        const { from, ...hint } = JSON.parse(payload!) as Hint & { from: string };
        if (from !== server) listener.onHint(hint, from);
      } catch {
        // Any program may send a notice, and one that is no hint must not end the process.
      }
    });
    try {
      await fresh.connect();
      await fresh.query(`listen ${CHANNEL}`);
    } catch {
      return fail();
    }
    if (isClosed) return fail();
    client = fresh;
    listener.onReconnect();
  }

  // Without the driver the store fails too, and says so.
  connect().catch(() => undefined);
  let waiting: string[] = [];
  let told = 0;
  let telling: Promise<void> | null = null;
  /** Hints that come while others are on their way go together, in one round trip. */
  async function flush(): Promise<void> {
    while (waiting.length > 0) {
      const hints = waiting;
      waiting = [];
      await client
        ?.query('select pg_notify($1, unnest($2::text[]))', [CHANNEL, hints])
        .catch(() => undefined);
    }
    telling = null;
  }
  return {
    tell(hint) {
      // Numbered, because PostgreSQL delivers only the first of equal notices that are sent together.
      waiting.push(JSON.stringify({ ...hint, from: server, number: told++ }));
      telling ??= flush();
    },
    async close() {
      isClosed = true;
      await telling;
      await client?.end().catch(() => undefined);
    },
  };
}
