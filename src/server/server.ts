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
const TIDY_EVERY = 20_000;
const LAST_WORDS = 3000;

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
      return reply(response, 200, { site: 'ok', rooms: store.problem ?? 'ok', open: rooms.held.size });
    }
    if (path !== '/rooms.json') return sendFile(site, path, request, response);
    const address = LOOPBACK.test(addressOf(request, options)) ? options.lanAddress() : undefined;
    reply(response, 200, { rooms: true, problem: store.problem ?? undefined, address } satisfies RoomsInfo);
  }

  const http = createServer(
    (request, response) => void route(request, response).catch(() => response.destroy()),
  );
  const io = serveRooms(http, rooms, options.limits, options);
  const tidying = setInterval(() => rooms.tidy().catch(() => undefined), TIDY_EVERY).unref();
  return {
    http,
    store,
    async stop() {
      clearInterval(tidying);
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
