import { DAY } from '../../base/days';
import { newId } from '../../storage/shelf';
import {
  makeTickets,
  parseTickets,
  TICKETS_KEY,
  type StoredTicket,
  type Tickets,
} from '../../storage/tickets';
import { remembered } from './remembered';

/** Keys that are sent when returning. A seat that was left or freed leaves a useless one behind. */
const MOST_KEYS = 16;

export const useTickets = remembered(TICKETS_KEY, parseTickets, makeTickets);

export const ticketFor = (code: string): StoredTicket =>
  useTickets.getState()[code] ?? { keys: [], updated: 0 };

export function noteOnTicket(code: string, fields: Partial<StoredTicket>): void {
  useTickets.setState({ [code]: { ...ticketFor(code), ...fields, updated: Date.now() } });
}

export const newKey = (): string => [newId(), newId(), newId()].join('').padEnd(22, '0');

export function keepKey(code: string, key: string): void {
  const { keys } = ticketFor(code);
  if (!keys.includes(key)) noteOnTicket(code, { keys: [...keys, key].slice(-MOST_KEYS) });
}

/** The key is made and kept here first, so a seat is not lost with the answer that would have brought it. */
export function keyFor(code: string): string {
  const key = newKey();
  keepKey(code, key);
  return key;
}

export function forgetRoom(code: string): void {
  useTickets.setState(
    (tickets) => Object.fromEntries(Object.entries(tickets).filter(([other]) => other !== code)),
    true,
  );
}

/** Milliseconds for which a room whose game is over is still offered, for a rematch. */
const AFTER_THE_END = 7 * DAY;

/** The rooms worth going back to, the latest first. */
export function openRooms(
  tickets: Tickets,
): (Required<Pick<StoredTicket, 'face' | 'updated'>> & { code: string })[] {
  return Object.entries(tickets)
    .flatMap(([code, { face, updated }]) =>
      face && (!face.isOver || Date.now() - updated < AFTER_THE_END) ? [{ code, face, updated }] : [],
    )
    .sort((a, b) => b.updated - a.updated);
}
