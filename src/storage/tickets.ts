import * as v from 'valibot';
import { GAME_KINDS } from '../host/games';
import { envelope, parseDocument } from './format';

/** In localStorage, which is written at once: a key must outlast a reload that comes straight after a seat is taken. */
export const TICKETS_KEY = 'paper-battles-rooms';

const ticketSchema = v.object({
  keys: v.array(v.string()),
  hostKey: v.optional(v.string()),
  /** The game on this device's shelf from which the room was opened. */
  from: v.optional(v.string()),
  /** The rest is for the shelf, as it was when the room was last open here. */
  face: v.optional(
    v.object({
      game: v.picklist(GAME_KINDS),
      players: v.string(),
      progress: v.string(),
      isOver: v.boolean(),
    }),
  ),
  updated: v.number(),
  /** How many of the room's games this device has put on its shelf, or was not there for. */
  shelved: v.optional(v.number()),
});

export type StoredTicket = v.InferOutput<typeof ticketSchema>;

/** The rooms that this device has been in, by code. */
export type Tickets = Readonly<Record<string, StoredTicket>>;

export function parseTickets(data: unknown): Tickets {
  const read = parseDocument('rooms', v.object({ rooms: v.record(v.string(), ticketSchema) }), data);
  return read.ok ? read.value.rooms : {};
}

export const makeTickets = (rooms: Tickets): object => envelope('rooms', { rooms });
