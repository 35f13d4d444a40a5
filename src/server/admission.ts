import type { Members } from '../host/events';
import { parseCode } from '../host/room/code';
import type { LiveClass } from './classes';
import type { Limits } from './limits';
import { Refused } from './refusal';
import type { Room } from './room';
import type { Rooms } from './rooms';
import { hashOf } from './secrets';

/** As `tableRoom` makes them. */
const TABLE_CODE = /^\w+\/[\w-]+$/;

/** A key that is only good for watching, so that closing a room does not shut out the screen on its table. */
export const passOf = ({ hostKey }: Pick<Members, 'hostKey'>): string =>
  hashOf(`pass ${hostKey}`).slice(0, 24);

interface Guesser {
  /** Names the connection. */
  readonly id: string;
  readonly address: string;
  /** The hashes of the keys that it has shown. */
  readonly keys: readonly string[];
}

export interface Applicant extends Guesser {
  /** The room that it is in. */
  readonly room: Room | null;
  readonly wantsSeat: boolean;
}

/** What a code leads to. Somebody who has guessed too often learns nothing, even of a right code. */
async function guessed<Found>(
  limits: Limits,
  { id, address }: Guesser,
  code: string,
  found: Found | null,
): Promise<Found> {
  const miss = `${address} ${code}`;
  const [isRepeat, ...spent] = await Promise.all([
    limits.isSpent('misses of a code', miss),
    limits.isSpent('misses of a connection', id),
    limits.isSpent('misses of an address', address),
  ]);
  if (isRepeat && !found) throw new Refused('no-such-room');
  if (spent.includes(true)) throw new Refused('rate-limited');
  if (found) return found;
  await Promise.allSettled([
    limits.spend('misses of a code', miss),
    limits.spend('misses of a connection', id),
    limits.spend('misses of an address', address),
  ]);
  throw new Refused('no-such-room');
}

/** A key gets somebody to their own room, however often they have guessed. */
export async function admitted(
  rooms: Rooms,
  limits: Limits,
  typed: string,
  applicant: Applicant,
): Promise<Room> {
  const { keys, wantsSeat, room: present } = applicant;
  const code = parseCode(typed);
  const room = code || TABLE_CODE.test(typed) ? await rooms.find(code ?? typed) : null;
  const members = room?.host.progress.members;
  if (members && [members.hostKey, ...members.keys].some((key) => keys.includes(key!))) return room;
  if (members && !wantsSeat && (room === present || keys.includes(hashOf(passOf(members))))) return room;
  const found = await guessed(
    limits,
    applicant,
    code ?? typed,
    code ? (room ?? (await rooms.classes.find(code))) : null,
  );
  if ('orders' in found) throw new Refused('is-lesson');
  if (members!.isClosed) throw new Refused('closed');
  return found;
}

export async function admittedToClass(
  rooms: Rooms,
  limits: Limits,
  typed: string,
  guesser: Guesser,
): Promise<LiveClass & { code: string }> {
  const code = parseCode(typed);
  const found = code ? await rooms.classes.find(code) : null;
  const isKnown = found && [found.hostKey, hashOf(passOf(found))].some((key) => guesser.keys.includes(key));
  return { ...(isKnown ? found : await guessed(limits, guesser, code ?? typed, found)), code: code! };
}
