import { setImmediate } from 'node:timers/promises';
import { daysAt } from '../base/days';
import { isStopped, type Orders } from '../classroom/live/orders';
import { tableRoom, type ClassMessage } from '../classroom/live/protocol';
import { isDueForCount, vetReport } from '../classroom/live/table-rules';
import { battles } from '../game/battles/rules';
import type { BattlesMatch } from '../game/battles/state';
import { startMatch, stateOf } from '../game/match/match';
import { BATTLES } from '../host/battles/definition';
import type { GameTypes } from '../host/definition';
import type { Change, Members } from '../host/events';
import { makeSave } from '../storage/save';
import type { Opening } from './opening';
import { Refused } from './refusal';
import type { Room } from './room';
import type { RoomsSurroundings } from './rooms';
import { hashOf } from './secrets';

// The rooms of a live class's tables. With a tablet each, the room hosts the game like any other. A tablet that has both
// seats hosts the game itself, and the room is halted and only checks and keeps what it reports.

const AT_A_STRETCH = 10;

type Round = Extract<ClassMessage<'order'>, { type: 'round' }>;

const matchOf = (room: Room): BattlesMatch => room.host.progress.match as BattlesMatch;
const membersOf = (room: Room): Members => room.host.progress.members!;
const isShared = ([red, blue]: Members['keys']): boolean => red !== null && red === blue;

/** Opens a room for each of `tables` that has none. */
export async function openTables(
  { store, clock }: RoomsSurroundings,
  { code, hostKey }: { code: string; hostKey: string },
  { round, setup, tables }: Round,
): Promise<void> {
  for (const { table, game } of tables) {
    const match = startMatch(battles, { ...setup, lesson: { ...setup.lesson!, round, table, game } });
    const opening: Opening = {
      type: 'open',
      save: makeSave(BATTLES, { title: '', match }),
      at: clock.now(),
      hostKey,
    };
    await store.add(tableRoom(code, game), daysAt(opening.at), opening);
    // SQLite holds the thread, and other rooms are waiting.
    if (table % AT_A_STRETCH === 0) await setImmediate();
  }
}

function seating(room: Room, keys: Members['keys'], orders: Orders, now: number): Change<GameTypes> {
  const { table, lesson } = matchOf(room).setup;
  const isHalted = isShared(keys) || isStopped(orders, lesson!.game, now);
  return { type: 'members', members: { ...membersOf(room), keys, isHalted }, seats: table.seats };
}

/** Stops, starts or counts a game that the room hosts, as the teacher's orders say. */
export async function obey(room: Room, orders: Orders, now: number): Promise<void> {
  const { keys, isHalted = false } = membersOf(room);
  const match = matchOf(room);
  // Moves at a table that every tablet has left for another were most likely made at the wrong one.
  if (isShared(keys) || !keys.some(Boolean) || stateOf(match).phase === 'count') return;
  if (isDueForCount(orders, { setup: match.setup, state: stateOf(match) }, now))
    await room.change(() => ({ type: 'action', action: { type: 'count-now' } }));
  else if (isHalted !== isStopped(orders, match.setup.lesson!.game, now))
    await room.change(() => seating(room, membersOf(room).keys, orders, now));
}

/** Gives a device exactly these seats at the table. */
export function seat(
  room: Room,
  { key, seats, mayTake }: ClassMessage<'sit'>,
  orders: Orders,
  now: number,
): Promise<void> {
  const own = hashOf(key);
  return room.change(() => {
    const keys = membersOf(room).keys.map((held, seat) => {
      if (!seats.includes(seat as 0 | 1)) return held === own ? null : held;
      if (held !== null && held !== own && !mayTake) throw new Refused('seat-taken');
      return own;
    });
    return seating(room, keys, orders, now);
  });
}

/** Stores a shared tablet's moves: all of them, or none if any breaks the lesson's rules. */
export async function takeReport(
  room: Room,
  { key, revision, from, log }: ClassMessage<'report'>,
): Promise<void> {
  const { keys } = membersOf(room);
  if (!isShared(keys) || keys[0] !== hashOf(key)) throw new Refused('not-your-seat');
  if (revision !== room.host.progress.revision) throw new Refused('stale');
  const vetted = await vetReport(matchOf(room), from, log);
  if (!vetted.ok) throw new Refused(vetted.code);
  const changes = log.map((action): Change<GameTypes> => ({ type: 'action', action }));
  if (from < matchOf(room).log.length) changes.unshift({ type: 'wind', moves: from });
  for (const change of changes) {
    const stored = await room.host.change(change);
    if (!stored.ok) throw new Refused(stored.code);
  }
}
