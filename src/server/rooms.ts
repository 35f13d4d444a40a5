import { setImmediate } from 'node:timers/promises';
import { daysAt } from '../base/days';
import type { GameTypes, Remote } from '../host/definition';
import { DEFINITIONS, type GameKind } from '../host/games';
import { toolsOf } from '../host/host';
import { makeCode } from '../host/room/code';
import type { Answers, Message } from '../host/room/protocol';
import type { Clock } from '../host/stand-in';
import { Classes } from './classes';
import type { PeerListener, Peers } from './database/peers';
import type { Store } from './database/store';
import type { Log } from './log';
import { openingFor, replayRoom } from './opening';
import { Refused } from './refusal';
import { Room, type RoomSurroundings } from './room';
import { hashOf, newDeal, newKey, newSeed, secureRandom } from './secrets';
import { oneAtATime } from './workers';

/** Days after its last change at which a room is erased. */
export const ROOM_DAYS = 90;
/** Milliseconds for which a room with nobody in it stays in memory. */
const LINGER = 30_000;
/** Rooms whose revisions are asked for in one query. */
const BATCH = 250;
const CODE_TRIES = 50;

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
  readonly classes: Classes;
  private readonly loading = new Map<string, Promise<Room | null>>();
  private readonly peers: Peers | undefined;

  constructor(readonly world: RoomsSurroundings) {
    this.classes = new Classes({ ...world, tell: (hint) => this.peers?.tell(hint) });
    this.peers = world.peers?.({
      onHint: (hint, server) => (this.held.get(hint.code) ?? this.classes).hear(hint, server),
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
    return {
      store,
      clock,
      workers: oneAtATime(workers(game)),
      seed: newSeed,
      deal: newDeal,
      tell: (hint) => this.peers?.tell(hint),
    };
  }

  async create(order: Message<'create'>): Promise<Answers['create']> {
    const { clock, log } = this.world;
    const hostKey = newKey();
    const tools = toolsOf(
      { ...this.surroundings(order.game), store: undefined },
      new AbortController().signal,
    );
    const stamp = { at: clock.now(), hostKey: hashOf(hostKey) };
    const opening = await openingFor(await DEFINITIONS[order.game](), order, tools, stamp);
    const code = await this.underNewCode(opening);
    log('info', 'room-opened', { game: order.game, players: order.players });
    return { code, hostKey };
  }

  /** Stores the first event of a room or a class, and gives its code. */
  async underNewCode(opening: object): Promise<string> {
    const { store, clock } = this.world;
    for (let tries = 0; tries < CODE_TRIES; tries++) {
      const code = makeCode(secureRandom);
      if (await store.add(code, daysAt(clock.now()), opening)) return code;
    }
    throw new Refused('full', 'The server has no codes left.');
  }

  /** The room as the database has it now, or null if there is none. */
  async find(code: string): Promise<Room | null> {
    const held = this.held.get(code);
    if (held && !held.isVoid) {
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
    const replayed = await this.classes
      .find(code)
      .then((isClass) => (isClass ? [] : this.world.store.read(code, 0)))
      .then((events) => (events.length > 0 ? replayRoom(events) : null))
      .catch((error: unknown) => {
        if (error instanceof Refused) throw error;
        // The error is left out, since it may quote a name.
        this.world.log('warn', 'room-unreadable');
        throw new Refused('unreadable');
      });
    if (!replayed) return null;
    const { definition, progress } = replayed;
    const room = new Room(code, definition, progress, this.surroundings(definition.kind as GameKind));
    this.held.set(code, room);
    // A hint that came while it was being replayed found no room to tell.
    if (this.peers) await room.catchUp();
    return room;
  }

  /** To be called every few seconds. */
  async tidy(): Promise<void> {
    const { store, clock, log } = this.world;
    for (const room of this.held.values()) {
      const isIdle = room.guests.size === 0 && clock.now() - room.lastUsed > LINGER;
      if (isIdle || room.isVoid) this.held.delete(room.code);
      else if (this.peers) room.announce();
    }
    if (store.problem) await store.probe();
    const rooms = [...this.held.values()];
    for (let at = 0; at < rooms.length; at += BATCH) await this.compare(rooms.slice(at, at + BATCH));
    for (let erased; (erased = await store.eraseBefore(daysAt(clock.now()) - ROOM_DAYS)) > 0;) {
      log('info', 'rooms-expired', { rooms: erased });
      await setImmediate();
    }
  }

  /** A hint can be lost, as when a server dies between storing and telling, and a bot need not ask. */
  private async compare(rooms: readonly Room[]): Promise<void> {
    const before = rooms.map(({ host }) => host.progress.revision);
    const latest = await this.world.store.latest(rooms.map(({ code }) => code));
    for (const [at, room] of rooms.entries()) {
      const revision = latest.get(room.code) ?? -1;
      if (revision < before[at]!) room.abandon();
      else room.hear({ code: room.code, revision }, '');
    }
    await setImmediate();
  }

  async close(): Promise<void> {
    await Promise.all([this.peers?.close(), this.world.store.close()]);
  }
}
