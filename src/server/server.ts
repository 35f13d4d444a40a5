import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { pause } from '../base/pause';
import type { RoomsInfo } from '../host/room/protocol';
import { isPostgres } from './database/dialects';
import { postgresPeers } from './database/peers';
import { Store } from './database/store';
import type { Limits } from './limits';
import type { Log } from './log';
import { Rooms, type RoomsSurroundings } from './rooms';
import { reply, sendFile } from './site';
import { addressOf, serveRooms, type Placement } from './sockets';

/** Milliseconds. */
const TIDY_EVERY = 5000;
const LAST_WORDS = 3000;
/** Longer than a proxy keeps an idle connection, or it could send a request into one that is closing. */
const KEEP_ALIVE = 125_000;

const LOOPBACK = /^(::1|(::ffff:)?127\.)/;

export interface ServerOptions extends Placement, Pick<RoomsSurroundings, 'workers'> {
  /** The folder of the built site. */
  readonly site: string;
  /** An SQLite file or a postgres:// URL. */
  readonly database: string;
  readonly limits: Limits;
  readonly log: Log;
  /** Where other devices on the network find the site, if they can. */
  lanAddress(): string | undefined;
}

export interface GameServer {
  /** Not yet listening. */
  readonly http: Server;
  readonly store: Store;
  /** Opens the database, making it only if `mayMake`, and looks after the rooms from then on. */
  start(mayMake: boolean): Promise<void>;
  /** Lets the moves under way be stored and answered, and closes everything. */
  stop(): Promise<void>;
}

/** The site and its rooms. The site is served whatever becomes of the database. */
export function makeServer(options: ServerOptions): GameServer {
  const { site, database, base, log, workers } = options;
  const store = new Store(database, log);
  const rooms = new Rooms({
    ...{ store, log, workers, clock: { now: Date.now, wait: pause } },
    peers: isPostgres(database) ? (listener) => postgresPeers(database, listener) : undefined,
  });

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return reply(response.setHeader('Allow', 'GET, HEAD'), 405, 'Method not allowed');
    const [url = '/'] = request.url!.split('?');
    if (`${url}/` === base) return void response.writeHead(308, { Location: base }).end();
    if (!url.startsWith(base)) return reply(response, 404, 'Not found');
    const path = url.slice(base.length - 1);
    if (path === '/health') {
      await store.probe();
      const { code = 'ok', message } = store.problem ?? {};
      return reply(response, 200, { site: 'ok', rooms: code, reason: message, open: rooms.held.size });
    }
    if (path !== '/rooms.json') return sendFile(site, path, request, response);
    const address = LOOPBACK.test(addressOf(request, options)) ? options.lanAddress() : undefined;
    const problem = store.problem?.code as RoomsInfo['problem'];
    reply(response, 200, { rooms: true, problem, address } satisfies RoomsInfo);
  }

  const http = createServer(
    { keepAliveTimeout: options.isBehindProxy ? KEEP_ALIVE : undefined },
    (request, response) => void route(request, response).catch(() => response.destroy()),
  );
  const io = serveRooms(http, rooms, options.limits, options);
  const stopped = new AbortController();
  async function keepTidy(): Promise<never> {
    for (;;) {
      // The store has said what is wrong.
      await rooms.tidy().catch(() => undefined);
      await pause(TIDY_EVERY, stopped.signal);
    }
  }
  return {
    http,
    store,
    async start(mayMake) {
      await store.probe(mayMake);
      keepTidy().catch(() => undefined);
    },
    async stop() {
      stopped.abort();
      http.close();
      const answered = [...rooms.held.values()].map((room) => room.inOrder(() => pause(0)));
      await Promise.race([Promise.all(answered), pause(LAST_WORDS)]);
      io.engine.close();
      http.closeAllConnections();
      await Promise.race([rooms.close(), pause(LAST_WORDS)]);
      log('info', 'stopped');
    },
  };
}
