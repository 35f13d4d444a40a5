import type { Members } from '../host/events';
import { parseCode } from '../host/room/code';
import type { Limits } from './limits';
import { Refused } from './refusal';
import type { Room } from './room';
import type { Rooms } from './rooms';
import { hashOf } from './secrets';

/** A key that is only good for watching, so that closing a room does not shut out the screen on its table. */
export const passOf = ({ hostKey }: Members): string => hashOf(`pass ${hostKey}`).slice(0, 24);

export interface Applicant {
  /** Names the connection. */
  readonly id: string;
  readonly address: string;
  /** The room that it is in. */
  readonly room: Room | null;
  /** The hashes of the keys that it has shown. */
  readonly keys: readonly string[];
  readonly wantsSeat: boolean;
}

/** Somebody who has guessed too often learns nothing, even of a right code. A key still gets them to their own room. */
export async function admitted(
  rooms: Rooms,
  limits: Limits,
  typed: string,
  { id, address, keys, wantsSeat, room: present }: Applicant,
): Promise<Room> {
  const code = parseCode(typed);
  const room = code ? await rooms.find(code) : null;
  const members = room?.host.progress.members;
  if (members && [members.hostKey, ...members.keys].some((key) => keys.includes(key!))) return room;
  if (members && !wantsSeat && (room === present || keys.includes(hashOf(passOf(members))))) return room;
  const miss = `${address} ${code ?? typed}`;
  const [isRepeat, ...spent] = await Promise.all([
    limits.isSpent('misses of a code', miss),
    limits.isSpent('misses of a connection', id),
    limits.isSpent('misses of an address', address),
  ]);
  if (isRepeat && !room) throw new Refused('no-such-room');
  if (spent.includes(true)) throw new Refused('rate-limited');
  if (members?.isClosed) throw new Refused('closed');
  if (room) return room;
  await Promise.allSettled([
    limits.spend('misses of a code', miss),
    limits.spend('misses of a connection', id),
    limits.spend('misses of an address', address),
  ]);
  throw new Refused('no-such-room');
}
