import { useEffect, useState } from 'react';
import type { Ruling } from '../../../host/definition';
import { RoomClient } from '../../../host/room/client';
import type { Message } from '../../../host/room/protocol';
import { CLOCK } from '../../shell/game';
import { loadGame } from '../games';
import { openLine, type Line } from '../../shell/line';
import { keepKey, keyFor, ticketFor } from '../../shell/tickets';

/** Milliseconds between looks at whether this device has missed anything. */
const CHECK_EVERY = 15_000;

export interface OpenRoom {
  readonly client: RoomClient;
  readonly request: Line['request'];
  sit(seat: number, name?: string): Promise<Ruling<void>>;
  manage(order: Message<'manage'>): Promise<Ruling<void>>;
}

/** Keeps this page in a room for as long as it is shown. */
export function useRoom(code: string): OpenRoom | null {
  const [room, setRoom] = useState<OpenRoom | null>(null);
  useEffect(() => {
    const client: RoomClient = new RoomClient(code, {
      clock: CLOCK,
      request: (name, body) => line.request(name, body),
      definitionOf: async (game) => (await loadGame(game)).definition,
      ticket: () => ticketFor(code),
      keep: (key) => keepKey(code, key),
    });
    // It fails only if the person has given up on fetching the game.
    const ignore = (): void => undefined;
    const line = openLine({
      onOpen: () => client.join().catch(ignore),
      onLost: () => client.lose(),
      notices: client.notices,
    });
    const check = (): unknown => document.hidden || client.check().catch(ignore);
    const timer = setInterval(check, CHECK_EVERY);
    document.addEventListener('visibilitychange', check);
    setRoom({
      client,
      request: line.request,
      sit: (seat, name) => client.join({ seat, name, newKey: keyFor(code) }),
      manage: (order) => client.manage(order),
    });
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', check);
      client.close();
      line.close();
    };
  }, [code]);
  return room;
}
