import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { Server } from 'socket.io';
import { Decoder, Encoder, PacketType, type Packet } from 'socket.io-parser';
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

/** Whom the limits count. One household has a whole block of IPv6 addresses, with the same first four groups. */
function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return String(groups.slice(0, 4).map((group) => parseInt(group, 16)));
}

/** A browser says whose page is asking. A program says nothing, and is welcome. */
function isFromOurPage(request: IncomingMessage, placement: Placement): boolean {
  const { origin, host, 'sec-fetch-site': site } = request.headers;
  // JSONP, which any page can load as a script. Over plain HTTP such a request says nothing of its page.
  if (new URLSearchParams(request.url!.replace(/^[^?]*/, '')).has('j')) return false;
  if (site !== undefined && site !== 'none') return site === 'same-origin';
  if (origin === undefined) return true;
  return (
    URL.canParse(origin) &&
    new URL(origin).host === (forwarded(request, 'x-forwarded-host', placement) ?? host)
  );
}

/** We send only JSON, so there is no need to search every snapshot for binary data first, as Socket.IO would. */
class JsonEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const { type, id = '', data } = packet;
    const isOurs = type === PacketType.EVENT || type === PacketType.ACK;
    return isOurs ? [`${type}${id}${JSON.stringify(data)}`] : super.encode(packet);
  }
}

/** Speaks the protocol over Socket.IO, below the site's address. */
export function serveRooms(server: HttpServer, rooms: Rooms, limits: Limits, placement: Placement): Server {
  const io = new Server(server, {
    path: `${placement.base}socket.io/`,
    serveClient: false,
    parser: { Encoder: JsonEncoder, Decoder },
    // A message that is somewhat too large is still answered. Beyond this, the connection is closed unread.
    maxHttpBufferSize: 2 * MAX_MESSAGE_BYTES,
    allowRequest(request, decide) {
      if (!isFromOurPage(request, placement)) return decide("Another site's page may not connect.", false);
      limits.spend('connections of an address', networkOf(addressOf(request, placement))).then(
        () => decide(null, true),
        (error: Error) => decide(error.message, false),
      );
    },
  });
  io.on('connection', (socket) => {
    const visit = new Visit(rooms, limits, {
      id: socket.id,
      address: networkOf(addressOf(socket.request, placement)),
      emit: (name, notice) => socket.emit(name, notice),
      // After the answer to whatever brought this about.
      hangUp: () => void setImmediate(() => socket.conn.close()),
    });
    const count = ({ data }: { data?: string | Buffer }): void => void (visit.bytes += data?.length ?? 0);
    socket.conn.on('packet', count).on('packetCreate', count);
    socket.onAny(async (name: unknown, ...args: unknown[]) => {
      const acknowledge =
        typeof args.at(-1) === 'function' ? (args.pop() as (answer: unknown) => void) : undefined;
      const answer = await visit.answer(name, args[0]);
      acknowledge?.(answer);
    });
    socket.on('disconnect', () => {
      socket.conn.off('packet', count).off('packetCreate', count);
      visit.end();
    });
  });
  return io;
}
