import type { GameTypes, Remote } from '../host/definition';
import { DEFINITIONS, type GameKind } from '../host/games';
import { toolsOf } from '../host/host';
import { makeCode } from '../host/room/code';
import type { Answers, Message } from '../host/room/protocol';
import type { Clock } from '../host/stand-in';
import type { PeerListener, Peers } from './database/peers';
import type { Store } from './database/store';
import type { Log } from './log';
import { openingFor, replayRoom } from './opening';
import { dayOf, Room, type RoomSurroundings } from './room';
import { hashOf, newDeal, newKey, newSeed, secureRandom } from './secrets';

/** Days after its last change at which a room is erased. */
export const ROOM_DAYS = 90;
/** Milliseconds for which a room with nobody in it stays in memory. */
const LINGER = 30_000;

export interface RoomsSurroundings {
  readonly store: Store;
  readonly clock: Clock;
  readonly log: Log;
  workers(game: GameKind): Remote<GameTypes['jobs']>;
  /** Only where several servers can share the database. */
  peers?(listener: PeerListener): Peers;
}

/** The rooms that this server has in memory, and the way to any other. */
export class Rooms {
  readonly held = new Map<string, Room>();
  private readonly loading = new Map<string, Promise<Room | null>>();
  private readonly peers: Peers | undefined;

  constructor(readonly world: RoomsSurroundings) {
    this.peers = world.peers?.({
      onHint: (hint, server) => this.held.get(hint.code)?.hear(hint, server),
      onReconnect: async () => {
        for (const room of [...this.held.values()]) {
          room.tellPresence(true);
          await room.catchUp().catch(() => undefined);
        }
      },
    });
  }

  private surroundings(game: GameKind): RoomSurroundings {
    const { store, clock, workers } = this.world;
    const jobs = workers(game);
    return {
      store,
      clock,
      workers: () => jobs,
      seed: newSeed,
      deal: newDeal,
      tell: (hint) => this.peers?.tell(hint),
    };
  }

  async create(order: Message<'create'>): Promise<Answers['create']> {
    const { store, clock, log } = this.world;
    const hostKey = newKey();
    const tools = toolsOf(
      { ...this.surroundings(order.game), store: undefined },
      new AbortController().signal,
    );
    const stamp = { at: clock.now(), hostKey: hashOf(hostKey) };
    const opening = await openingFor(await DEFINITIONS[order.game](), order, tools, stamp);
    for (;;) {
      const code = makeCode(secureRandom);
      if (!(await store.addRoom(code, dayOf(stamp.at))) || !(await store.append(code, 0, opening))) continue;
      log('info', 'room-opened', { game: order.game, players: order.players });
      return { code, hostKey };
    }
  }

  /** The room as the database has it now, or null if there is none. */
  async find(code: string): Promise<Room | null> {
    const held = this.held.get(code);
    if (held) {
      held.lastUsed = this.world.clock.now();
      return held.catchUp().then(() => held);
    }
    if (!this.loading.has(code))
      this.loading.set(
        code,
        this.load(code).finally(() => this.loading.delete(code)),
      );
    return this.loading.get(code)!;
  }

  private async load(code: string): Promise<Room | null> {
    const events = await this.world.store.read(code, 0);
    if (events.length === 0) return null;
    const { definition, progress } = await replayRoom(events);
    const room = new Room(code, definition, progress, this.surroundings(definition.kind as GameKind));
    this.held.set(code, room);
    // A hint that came while it was being replayed found no room to tell.
    if (this.peers) await room.catchUp();
    return room;
  }

  /** To be called several times a minute: forgets empty rooms, repeats who is connected, and erases what has expired. */
  async tidy(): Promise<void> {
    const { store, clock, log } = this.world;
    for (const room of this.held.values()) {
      if (room.guests.size === 0 && clock.now() - room.lastUsed > LINGER) this.held.delete(room.code);
      else if (this.peers && room.guests.size > 0) {
        room.tellPresence();
        room.announce();
      }
    }
    for (let erased; (erased = await store.eraseBefore(dayOf(clock.now()) - ROOM_DAYS)).length > 0;) {
      for (const code of erased) this.held.delete(code);
      log('info', 'rooms-expired', { rooms: erased.length });
      await clock.wait(0, new AbortController().signal);
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.peers?.close(), this.world.store.close()]);
  }
}
