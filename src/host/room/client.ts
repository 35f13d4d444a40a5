import { accept, refuse } from '../../base/outcome';
import type { Connection, Ink, Snapshot } from '../connection';
import type { Definition, Ruling } from '../definition';
import type { GameKind } from '../games';
import type { Clock } from '../stand-in';
import type { Answer, Listeners, Message, MessageName, Notices, RoomSnapshot, Status } from './protocol';
import { screenSnapshots, unpackViews, type Known } from './snapshots';

/** Milliseconds between tries while the server cannot be reached. */
const RETRY_AFTER = 1000;
/** Refusals that say nothing about the message, so that it is sent again. `lost` is no answer at all. */
const PASSING = ['lost', 'unavailable', 'full', 'rate-limited', 'not-joined'];

export const isPassing = (code: string): boolean => PASSING.includes(code);

/** What lets a device back in. It is kept on the device. */
export interface Ticket {
  readonly keys: readonly string[];
  readonly hostKey?: string;
}

export interface ClientSurroundings {
  readonly clock: Clock;
  /** Gives the failure `lost` when no answer comes. */
  request<Name extends MessageName>(name: Name, body: Message<Name>): Promise<Answer<Name>>;
  definitionOf(game: GameKind): Promise<Definition>;
  ticket(): Ticket;
  /** Adds a key to the ticket. */
  keep(key: string): void;
}

export interface RoomState {
  /** Null until the first has come. */
  readonly room: RoomSnapshot | null;
  /** A new one whenever this device's seats change, and for each rematch. */
  readonly connection: Connection | null;
  readonly isCreator: boolean;
  /** The code of whatever keeps this device from the room just now. */
  readonly problem: string | null;
  /** A move has yet to be acknowledged. */
  readonly isSending: boolean;
}

/** A device's end of a room. Whatever is lost, repeated or late on the way, it ends on the server's state. */
export class RoomClient {
  state: RoomState = { room: null, connection: null, isCreator: false, problem: null, isSending: false };
  private definition: Definition | null = null;
  private known: Known | null = null;
  private skew = 0;
  private screen: { now: Snapshot[] } = { now: [] };
  private readonly listeners = new Set<() => void>();
  private readonly inkListeners = new Set<(ink: Ink) => void>();
  private readonly closed = new AbortController();

  constructor(
    readonly code: string,
    private readonly world: ClientSurroundings,
  ) {}

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  close(): void {
    this.closed.abort();
  }

  /** Returns to this device's seats, takes one more if `wish` says so, and starts again from a whole snapshot. */
  async join(wish: Pick<Message<'join'>, 'seat' | 'name' | 'newKey'> = {}): Promise<Ruling<void>> {
    // The line may be in another room by now.
    if (this.closed.signal.aborted) return refuse('lost');
    const { keys, hostKey } = this.world.ticket();
    const before = this.known;
    const answer = await this.world.request('join', { code: this.code, keys: [...keys], hostKey, ...wish });
    if ('error' in answer) {
      if (wish.seat === undefined) this.set({ problem: answer.error.code });
      return refuse(answer.error.code);
    }
    this.world.keep(answer.pass);
    if (!this.definition) {
      this.definition = await this.world.definitionOf(answer.snapshot.game);
      // Whatever came while the game was being fetched is missed.
      return this.join();
    }
    // A lower revision is late, unless nothing has come since: then the server has gone back to a backup.
    if (this.known === before || answer.snapshot.revision >= this.known!.revision) this.take(answer.snapshot);
    this.set({ problem: null, isCreator: answer.isCreator });
    return accept(undefined);
  }

  /** A notice may have been lost, or the line may have died silently. */
  async check(): Promise<void> {
    const answer = this.state.problem === null ? await this.world.request('check', {}) : null;
    if (!answer || 'error' in answer || answer.revision !== this.known?.revision) await this.join();
  }

  async manage(order: Message<'manage'>): Promise<Ruling<void>> {
    const answer = await this.world.request('manage', order);
    return 'error' in answer ? refuse(answer.error.code) : accept(undefined);
  }

  lose(): void {
    if (this.state.problem === null || isPassing(this.state.problem)) this.set({ problem: 'lost' });
  }

  readonly notices: Listeners<Notices> = {
    snapshot: (snapshot) => {
      if (this.known && snapshot.revision > this.known.revision && !this.take(snapshot)) void this.join();
    },
    status: (status: Status) => {
      if (status.revision === this.known?.revision) this.show({ ...this.state.room!, ...status }, this.known);
    },
    ink: (ink) => this.inkListeners.forEach((listener) => listener(ink)),
  };

  private take(snapshot: RoomSnapshot): boolean {
    const known = unpackViews(this.definition!, snapshot, this.known);
    if (!known) return false;
    this.skew = this.world.clock.now() - snapshot.now;
    this.show(snapshot, known);
    return true;
  }

  private show(room: RoomSnapshot, known: Known): void {
    const last = this.known;
    const isSameGame =
      last?.rematches === known.rematches &&
      String(last.seats) === String(known.seats) &&
      last.revision <= known.revision;
    // Screens know a move by a new view, so a rejoin that brings no news keeps the old one.
    const isSameView = isSameGame && last.revision === known.revision;
    this.known = isSameView ? last : known;
    // A screen that is about to be replaced keeps the snapshots of its own game and seats.
    if (!isSameGame) this.screen = { now: [] };
    const { screen } = this;
    screen.now = screenSnapshots(room, this.known, this.skew);
    this.set({
      room,
      connection: isSameGame ? this.state.connection : this.connectionTo(screen, room.seats),
    });
  }

  private connectionTo(screen: { now: Snapshot[] }, seats: readonly number[]): Connection {
    return {
      seats,
      snapshot: (seat = -1) => screen.now[seats.indexOf(seat) + 1] ?? screen.now[0]!,
      subscribe: this.subscribe,
      send: (seat, intent, revision) => this.move({ seat, intent, revision }),
      rename: (seat, name) => this.manage({ type: 'name', seat, name }),
      ink: {
        send: ({ from, points }) =>
          void this.world.request('ink', { from, points: points as [number, number][] }),
        subscribe: (listener) => {
          this.inkListeners.add(listener);
          return () => this.inkListeners.delete(listener);
        },
      },
    };
  }

  /** A move is sent until it is answered. Its revision makes that safe: if it did arrive, the repeat is stale. */
  private async move(move: Message<'move'>): Promise<Ruling<void>> {
    const { moment, proposal, revision } = this.state.room!;
    if (this.state.isSending || move.revision !== revision) return refuse('stale');
    this.set({ isSending: true });
    try {
      for (let sent = move; !this.closed.signal.aborted;) {
        const answer = await this.world.request('move', sent);
        if (!('error' in answer)) {
          if (this.known!.revision < answer.revision) await this.join();
          return accept(undefined);
        }
        const { code } = answer.error;
        if (code !== 'stale' && !isPassing(code)) return refuse(code);
        if (code !== 'stale') this.set({ problem: code });
        if (this.state.problem)
          await this.world.clock.wait(RETRY_AFTER, this.closed.signal).catch(() => undefined);
        await this.join();
        // If all that came between was somebody's seat or name, the move is as good as it was.
        const now = this.state.room!;
        const isUnmoved = now.moment === moment && JSON.stringify(now.proposal) === JSON.stringify(proposal);
        if (!isUnmoved) break;
        sent = { ...sent, revision: now.revision };
      }
      return refuse('stale');
    } finally {
      this.set({ isSending: false });
    }
  }

  private set(change: Partial<RoomState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of [...this.listeners]) listener();
  }
}
