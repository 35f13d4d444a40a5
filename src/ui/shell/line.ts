import { io } from 'socket.io-client';
import type { ClassRequest } from '../../classroom/live/protocol';
import type { ClientSurroundings } from '../../host/room/client';

/** Milliseconds without an answer after which the line is taken for dead. Opening a room may mean drawing a large map. */
const PATIENCE: Record<string, number> = {
  check: 4000,
  attend: 6000,
  create: 40_000,
  order: 40_000,
  teach: 40_000,
};
const USUAL_PATIENCE = 12_000;
const LONGEST_REDIAL = 3000;

const LOST = { error: { code: 'lost', message: 'No answer came.' } };

export interface Line {
  readonly request: ClientSurroundings['request'] & ClassRequest;
  close(): void;
}

interface Listeners {
  /** Called for every connection, the first and each after a break. */
  onOpen(): void;
  onLost(): void;
  readonly notices?: Record<string, (notice: never) => void>;
}

/** A connection to the site's own server that dials again by itself. It starts by polling, which school filters let through. */
export function openLine({ onOpen, onLost, notices }: Listeners): Line {
  const socket = io({
    path: new URL('socket.io/', location.href).pathname,
    forceNew: true,
    reconnectionDelay: 500,
    reconnectionDelayMax: LONGEST_REDIAL,
  });
  socket.on('connect', onOpen).on('disconnect', onLost).on('connect_error', onLost);
  for (const [name, listener] of Object.entries(notices ?? {})) socket.on(name, listener as () => void);
  const redial = (): void => void socket.disconnect().connect();
  const stop = new AbortController();
  for (const type of ['online', 'offline']) window.addEventListener(type, redial, { signal: stop.signal });
  return {
    async request(name: string, body: unknown) {
      // Socket.IO would hold it back and send it later, ahead of the rejoin.
      if (!socket.connected) return LOST;
      const { id } = socket;
      try {
        return await socket.timeout(PATIENCE[name] ?? USUAL_PATIENCE).emitWithAck(name, body);
      } catch {
        // The socket of a tablet that has slept still calls itself connected.
        if (socket.connected && socket.id === id && !stop.signal.aborted) redial();
        return LOST;
      }
    },
    close() {
      stop.abort();
      socket.off().disconnect();
    },
  };
}
