import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import { MAX_MESSAGE_BYTES, type Limits } from './limits';
import type { Rooms } from './rooms';
import { Visit } from './visit';

export interface Placement {
  /** The folder that the site is in, with a slash at each end. */
  readonly base: string;
  /** One reverse proxy stands in front, and its X-Forwarded headers are to be believed. */
  readonly isBehindProxy: boolean;
}

/** What the proxy added comes last. Anything before that is the sender's own word. */
function forwarded(
  { headers }: IncomingMessage,
  name: string,
  { isBehindProxy }: Placement,
): string | undefined {
  return isBehindProxy
    ? String(headers[name] ?? '')
        .split(',')
        .at(-1)!
        .trim() || undefined
    : undefined;
}

export function addressOf(request: IncomingMessage, placement: Placement): string {
  return forwarded(request, 'x-forwarded-for', placement) ?? request.socket.remoteAddress ?? '';
}

/** A browser says whose page is asking. A program says nothing, and is welcome. */
function isFromOurPage(request: IncomingMessage, placement: Placement): boolean {
  const { origin, host, 'sec-fetch-site': site } = request.headers;
  if (site !== undefined && site !== 'none') return site === 'same-origin';
  if (origin === undefined) return true;
  return (
    URL.canParse(origin) &&
    new URL(origin).host === (forwarded(request, 'x-forwarded-host', placement) ?? host)
  );
}

/** Speaks the protocol over Socket.IO, below the site's address. */
export function serveRooms(server: HttpServer, rooms: Rooms, limits: Limits, placement: Placement): Server {
  const io = new Server(server, {
    path: `${placement.base}socket.io/`,
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    allowRequest(request, decide) {
      if (!isFromOurPage(request, placement)) return decide("Another site's page may not connect.", false);
      limits.spend('connections of an address', addressOf(request, placement)).then(
        () => decide(null, true),
        (error: Error) => decide(error.message, false),
      );
    },
  });
  io.on('connection', (socket) => {
    const visit = new Visit(rooms, limits, {
      address: addressOf(socket.request, placement),
      emit: (name, notice) => socket.emit(name, notice),
    });
    socket.onAny(async (name: unknown, ...args: unknown[]) => {
      const acknowledge =
        typeof args.at(-1) === 'function' ? (args.pop() as (answer: unknown) => void) : undefined;
      const answer = await visit.answer(name, args[0]);
      acknowledge?.(answer);
    });
    socket.on('disconnect', () => visit.end());
  });
  return io;
}
