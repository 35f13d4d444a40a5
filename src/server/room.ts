import { accept, refuse } from '../base/outcome';
import type { Ink } from '../host/connection';
import type { Definition, GameTypes, Ruling } from '../host/definition';
import type { HostEvent, Progress } from '../host/events';
import { Host, type Surroundings } from '../host/host';
import type { Hint } from './database/peers';
import type { Store } from './database/store';

/** A series of a hundred long games has about this many. */
export const MAX_REVISION = 50_000;
const DAY = 86_400_000;
/** Milliseconds for which another server's word on who is connected holds. It repeats that more often. */
export const PRESENCE_LASTS = 50_000;

export const dayOf = (time: number): number => Math.floor(time / DAY);

/** A connection, as its room sees it. */
export interface Guest {
  readonly seats: readonly number[];
  sendSnapshot(): void;
  sendStatus(): void;
  sendInk(ink: Ink): void;
}

export interface RoomSurroundings extends Omit<Surroundings<GameTypes>, 'store'> {
  readonly store: Store;
  tell(hint: Hint): void;
}

/** One room in one server. It is only a cache of the database: any server may hold the same room, and die at any time. */
export class Room {
  readonly host: Host;
  readonly guests = new Set<Guest>();
  /** When it last had a guest. */
  lastUsed: number;
  private readonly elsewhere = new Map<string, { seats: readonly number[]; at: number }>();
  private unsubscribe: (() => void) | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private touchedOn = 0;
  private told: { revision: number; activity?: unknown; connected?: string; here?: string };

  constructor(
    readonly code: string,
    definition: Definition,
    progress: Progress,
    private readonly world: RoomSurroundings,
  ) {
    this.host = new Host(definition, progress, {
      ...world,
      store: (event, after) => this.keep(event, after),
    });
    this.told = { revision: progress.revision };
    this.lastUsed = world.clock.now();
  }

  /** The clock and the computers run while anybody is here. */
  enter(guest: Guest): void {
    this.guests.add(guest);
    if (this.unsubscribe) return;
    this.unsubscribe = this.host.subscribe(() => this.announce());
    this.tellPresence(true);
  }

  leave(guest: Guest): void {
    this.guests.delete(guest);
    this.lastUsed = this.world.clock.now();
    this.announce();
    if (this.guests.size > 0) return;
    this.unsubscribe?.();
    this.unsubscribe = null;
  }

  /** Messages are dealt with one at a time, so a room has at most one job of its players' in the workers. */
  inOrder<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** Reads what other servers have stored. */
  async catchUp(): Promise<void> {
    const from = this.host.progress.revision + 1;
    const events = (await this.world.store.read(this.code, from)) as HostEvent[];
    events.forEach((event, index) => from + index > this.host.progress.revision && this.host.receive(event));
  }

  private get here(): number[] {
    return [...this.guests].flatMap(({ seats }) => seats);
  }

  get connected(): number[] {
    const since = this.world.clock.now() - PRESENCE_LASTS;
    const others = [...this.elsewhere.values()].flatMap(({ seats, at }) => (at > since ? seats : []));
    return [...new Set([...this.here, ...others])].sort();
  }

  /** Tells the guests whatever is new: a change, or else who is connected and what the host is doing. */
  announce(): void {
    const { progress, activity } = this.host;
    const last = this.told;
    this.told = {
      revision: progress.revision,
      activity,
      connected: String(this.connected),
      here: String(this.here),
    };
    if (progress.revision !== last.revision) for (const guest of this.guests) guest.sendSnapshot();
    else if (activity !== last.activity || this.told.connected !== last.connected)
      for (const guest of this.guests) guest.sendStatus();
    if (this.told.here !== last.here) this.tellPresence();
  }

  tellPresence(asks = false): void {
    this.world.tell({ code: this.code, connected: [...new Set(this.here)], asks });
  }

  relayInk(ink: Ink, from: Guest | null): void {
    for (const guest of this.guests) if (guest !== from) guest.sendInk(ink);
    if (from) this.world.tell({ code: this.code, ink });
  }

  hear({ revision, connected, asks, ink }: Hint, server: string): void {
    if (revision !== undefined && revision > this.host.progress.revision)
      this.catchUp().catch(() => undefined);
    if (ink) this.relayInk(ink, null);
    if (!connected) return;
    this.elsewhere.set(server, { seats: connected, at: this.world.clock.now() });
    if (asks && this.guests.size > 0) this.tellPresence();
    this.announce();
  }

  /** The insert is what decides: if that revision is there already, somebody else was first. */
  private async keep(event: HostEvent, { revision }: Progress): Promise<Ruling<void>> {
    const { store, tell } = this.world;
    if (revision > MAX_REVISION) return refuse('room-full');
    const day = dayOf(event.at);
    if (day !== this.touchedOn) await store.touch(this.code, day);
    this.touchedOn = day;
    if (!(await store.append(this.code, revision, event))) {
      await this.catchUp();
      return refuse('stale');
    }
    tell({ code: this.code, revision });
    return accept(undefined);
  }
}
