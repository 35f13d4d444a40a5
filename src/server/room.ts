import { daysAt } from '../base/days';
import { accept, refuse } from '../base/outcome';
import type { Ink } from '../host/connection';
import type { Definition, GameTypes, Ruling } from '../host/definition';
import type { Change, HostEvent, Progress } from '../host/events';
import { Host, type Surroundings } from '../host/host';
import type { Hint } from './database/peers';
import type { Store } from './database/store';
import { queue } from '../base/queue';
import { Refused } from './refusal';

/** A series of a hundred long games has about this many. */
const MAX_REVISION = 50_000;
/** Each rematch stores its map again. */
const MAX_REMATCH_BYTES = 30_000_000;
const TRIES = 5;
/** Milliseconds after which a server tells the others again who is connected, and for which they believe it. */
const PRESENCE_EVERY = 15_000;
const PRESENCE_LASTS = 45_000;

/** A connection, as its room sees it. */
export interface Guest {
  readonly seats: readonly number[];
  sendSnapshot(connected: readonly number[]): void;
  sendStatus(connected: readonly number[]): void;
  sendInk(ink: Ink): void;
  /** A device dials again by itself, and joins afresh. */
  hangUp(): void;
}

export interface RoomSurroundings extends Omit<Surroundings<GameTypes>, 'store'> {
  readonly store: Store;
  tell(hint: Hint): void;
}

/** One room in one server. It is only a cache of the database: any server may hold the same room, and die at any time. */
export class Room {
  readonly host: Host;
  readonly guests = new Set<Guest>();
  /** Messages are dealt with one at a time. */
  readonly inOrder = queue();
  /** When it last had a guest. */
  lastUsed: number;
  /** The database no longer has all that this copy has, so it must not be used. */
  isVoid = false;
  private readonly elsewhere = new Map<string, { seats: readonly number[]; at: number }>();
  private unsubscribe: (() => void) | null = null;
  private touchedOn = 0;
  private presenceAt = 0;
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

  /** Makes a change that the server has ruled on, and works it out afresh when a move comes between. */
  async change(changeOf: (progress: Progress) => Change<GameTypes>): Promise<void> {
    for (let tries = 1; ; tries++) {
      const ruling = await this.host.change(changeOf(this.host.progress));
      if (ruling.ok) return;
      if (ruling.code !== 'stale' || tries === TRIES) throw new Refused(ruling.code);
      await this.catchUp();
    }
  }

  /** Reads what other servers have stored. */
  async catchUp(): Promise<void> {
    const from = this.host.progress.revision + 1;
    const events = (await this.world.store.read(this.code, from)) as HostEvent[];
    events.forEach((event, index) => from + index > this.host.progress.revision && this.host.receive(event));
  }

  /** For a room that has expired, or whose database has gone back to a backup. */
  abandon(): void {
    this.isVoid = true;
    for (const guest of [...this.guests]) guest.hangUp();
  }

  private get here(): number[] {
    const seats = new Set<number>();
    for (const guest of this.guests) for (const seat of guest.seats) seats.add(seat);
    return [...seats].sort();
  }

  connected(here = this.here): number[] {
    if (this.elsewhere.size === 0) return here;
    const since = this.world.clock.now() - PRESENCE_LASTS;
    const others = [...this.elsewhere.values()].flatMap(({ seats, at }) => (at > since ? seats : []));
    return [...new Set([...here, ...others])].sort();
  }

  /** Tells the guests whatever is new: a change, or else who is connected and what the host is doing. */
  announce(): void {
    const { progress, activity } = this.host;
    const { here, told: last } = this;
    const connected = this.connected(here);
    this.told = { revision: progress.revision, activity, connected: String(connected), here: String(here) };
    if (progress.revision !== last.revision) for (const guest of this.guests) guest.sendSnapshot(connected);
    else if (activity !== last.activity || this.told.connected !== last.connected)
      for (const guest of this.guests) guest.sendStatus(connected);
    const isDue = here.length > 0 && this.world.clock.now() - this.presenceAt >= PRESENCE_EVERY;
    if (isDue || this.told.here !== last.here) this.tellPresence();
  }

  tellPresence(asks = false): void {
    this.presenceAt = this.world.clock.now();
    this.world.tell({ code: this.code, revision: this.host.progress.revision, connected: this.here, asks });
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
  private async keep(event: HostEvent, { revision, rematches }: Progress): Promise<Ruling<void>> {
    const { store, tell } = this.world;
    const isHeavy = event.type === 'rematch' && rematches * JSON.stringify(event).length > MAX_REMATCH_BYTES;
    if (revision > MAX_REVISION || isHeavy) return refuse('room-full');
    if (this.isVoid) return refuse('not-joined');
    const day = daysAt(event.at);
    if (day !== this.touchedOn) await store.touch(this.code, day);
    this.touchedOn = day;
    if (!(await store.append(this.code, revision, event))) {
      await this.catchUp();
      if (this.host.progress.revision < revision) this.abandon();
      return refuse(this.isVoid ? 'not-joined' : 'stale');
    }
    tell({ code: this.code, revision });
    return accept(undefined);
  }
}
