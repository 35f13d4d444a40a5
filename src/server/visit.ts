import { stateOf } from '../game/match/match';
import type { Ink } from '../host/connection';
import type { GameTypes } from '../host/definition';
import { actorsIn, type Change, type Members, type Progress } from '../host/events';
import { parseCode } from '../host/room/code';
import {
  MESSAGES,
  type Answers,
  type Failure,
  type Message,
  type MessageName,
  type Notices,
  type RoomSnapshot,
} from '../host/room/protocol';
import { packSnapshot, type Known } from '../host/room/snapshots';
import { makeSave } from '../storage/save';
import type { Limits } from './limits';
import { causeOf } from './log';
import { parsed, replayRoom } from './opening';
import { Refused } from './refusal';
import type { Guest, Room } from './room';
import type { Rooms } from './rooms';
import { managed, seatTaken } from './seating';
import { hashOf, newKey } from './secrets';

/** Times that a seat's change is tried, when moves keep coming between. */
const TRIES = 5;
/** Hashes of keys that a connection remembers, the latest of them. */
const MOST_KEYS = 32;

/** A key that is only good for watching, so that closing a room does not shut out the screen on its table. */
const passOf = ({ hostKey }: Members): string => hashOf(`pass ${hostKey}`).slice(0, 24);

export interface Caller {
  readonly address: string;
  emit<Name extends keyof Notices>(name: Name, notice: Notices[Name]): void;
}

/** One connection, which is in at most one room. It knows nothing of sockets. */
export class Visit implements Guest {
  private readonly id = newKey();
  private room: Room | null = null;
  /** The hashes of the keys that it has shown. A seat is its own only while the room still has one of them. */
  private keys: string[] = [];
  private known: Known | null = null;
  private isOver = false;
  /** So that a move which is sent right behind a join finds the room. */
  private joining: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly rooms: Rooms,
    private readonly limits: Limits,
    private readonly caller: Caller,
  ) {}

  get seats(): number[] {
    const keys = this.room?.host.progress.members!.keys ?? [];
    return [...keys.keys()].filter((seat) => this.keys.includes(keys[seat]!));
  }

  private get isCreator(): boolean {
    return this.keys.includes(this.joined().host.progress.members!.hostKey);
  }

  /** Every message gets an answer, whatever it is. */
  async answer(name: unknown, body: unknown): Promise<Answers[MessageName] | Failure> {
    try {
      await this.limits.spend('messages of a connection', this.id);
      if (typeof name !== 'string' || !Object.hasOwn(MESSAGES, name))
        throw new Refused('malformed', `The events are ${Object.keys(MESSAGES).join(', ')}.`);
      const message = parsed(MESSAGES[name as MessageName] as never, body, name);
      const answered = this.joining.then<Answers[MessageName]>(() =>
        this[name as MessageName](message as never),
      );
      if (name === 'join') this.joining = answered.catch(() => undefined);
      return await answered;
    } catch (error) {
      if (!(error instanceof Refused))
        this.rooms.world.log('warn', 'message-failed', { name, ...causeOf(error) });
      const { code, message } = error instanceof Refused ? error : new Refused('failed');
      return { error: { code, message } };
    }
  }

  end(): void {
    this.isOver = true;
    this.room?.leave(this);
  }

  sendSnapshot(): void {
    this.caller.emit('snapshot', this.snapshot());
  }

  sendStatus(): void {
    const { host, connected } = this.room!;
    const { revision, isDelegated } = host.progress;
    this.caller.emit('status', {
      ...host.activity,
      ...(isDelegated && { standIn: 'request' }),
      revision,
      connected,
    });
  }

  sendInk(ink: Ink): void {
    this.caller.emit('ink', ink as Notices['ink']);
  }

  private snapshot(): RoomSnapshot {
    const { host, connected } = this.room!;
    const [snapshot, known] = packSnapshot(host, this.seats, this.known, {
      connected,
      now: this.rooms.world.clock.now(),
    });
    this.known = known;
    return snapshot;
  }

  private joined(): Room {
    if (!this.room || this.rooms.held.get(this.room.code) !== this.room) throw new Refused('not-joined');
    return this.room;
  }

  private async change(room: Room, changeOf: (progress: Progress) => Change<GameTypes>): Promise<void> {
    for (let tries = 1; ; tries++) {
      const ruling = await room.host.change(changeOf(room.host.progress));
      if (ruling.ok) return;
      if (ruling.code !== 'stale' || tries === TRIES) throw new Refused(ruling.code);
      await room.catchUp();
    }
  }

  private async create(order: Message<'create'>): Promise<Answers['create']> {
    await this.limits.spend('rooms of an address', this.caller.address);
    return this.rooms.create(order);
  }

  /** Somebody who has guessed too often learns nothing, even of a right code. A key still gets them to their own room. */
  private async admitted(typed: string, shown: readonly string[], wantsSeat: boolean): Promise<Room> {
    const { limits, id, caller } = this;
    const code = parseCode(typed);
    const room = code ? await this.rooms.find(code) : null;
    const members = room?.host.progress.members;
    if (members && [members.hostKey, ...members.keys].some((key) => shown.includes(key!))) return room;
    if (members && !wantsSeat && (room === this.room || shown.includes(hashOf(passOf(members))))) return room;
    if (
      (await limits.isSpent('misses of a connection', id)) ||
      (await limits.isSpent('misses of an address', caller.address))
    )
      throw new Refused('rate-limited');
    if (members?.isClosed) throw new Refused('closed');
    if (room) return room;
    await limits.spend('misses of a connection', id);
    await limits.spend('misses of an address', caller.address);
    throw new Refused('no-such-room');
  }

  private async join(wish: Message<'join'>): Promise<Answers['join']> {
    const key = wish.key ?? (typeof wish.seat === 'number' ? (wish.newKey ?? newKey()) : null);
    const shown = [key, wish.hostKey, ...(wish.keys ?? [])].flatMap((each) => (each ? [hashOf(each)] : []));
    const room = await this.admitted(wish.code, [...this.keys, ...shown], typeof wish.seat === 'number');
    return room.inOrder(async () => {
      const seatOfKey = (): number =>
        key === null ? -1 : room.host.progress.members!.keys.indexOf(hashOf(key));
      if (typeof wish.key === 'string' && seatOfKey() < 0) throw new Refused('bad-key');
      const taking = (progress: Progress): Change<GameTypes> =>
        seatTaken(progress, wish.seat!, {
          key: hashOf(key!),
          name: wish.name,
          isCreator: [...this.keys, ...shown].includes(progress.members!.hostKey),
        });
      const isTaking = key !== null && seatOfKey() < 0;
      // Tried first, so that whoever is refused a seat is not left watching.
      if (isTaking) taking(room.host.progress);
      if (this.isOver) throw new Refused('not-joined');
      if (this.room !== room) {
        this.room?.leave(this);
        this.known = null;
      }
      this.room = room;
      this.keys = [...new Set([...shown, ...this.keys])].slice(0, MOST_KEYS);
      room.enter(this);
      if (isTaking) await this.change(room, taking);
      room.announce();
      this.known = null;
      return {
        seat: key === null ? null : seatOfKey(),
        key,
        pass: passOf(room.host.progress.members!),
        isCreator: this.isCreator,
        snapshot: this.snapshot(),
      };
    });
  }

  private move({ revision, intent, seat }: Message<'move'>): Promise<Answers['move']> {
    const room = this.joined();
    const { host } = room;
    return room.inOrder(async () => {
      if (revision > host.progress.revision) await room.catchUp();
      const { seats } = this;
      const awaited = [
        ...(host.progress.proposal?.waiting ?? []),
        ...actorsIn(host.definition, host.progress),
      ];
      const sender = seat ?? awaited.find((each) => seats.includes(each)) ?? seats[0];
      if (sender === undefined) throw new Refused('not-your-turn', 'This connection only watches.');
      if (!seats.includes(sender)) throw new Refused('not-your-seat');
      const ruling = await host.send({ seat: sender, seats }, intent, revision);
      if (!ruling.ok) throw new Refused(ruling.code);
      return { revision: revision + 1 };
    });
  }

  private manage(order: Message<'manage'>): Promise<Answers['manage']> {
    const room = this.joined();
    return room.inOrder(async () => {
      await this.change(room, (progress) =>
        managed(progress, order, { seats: this.seats, isCreator: this.isCreator }),
      );
      return { revision: room.host.progress.revision };
    });
  }

  private async ink(ink: Message<'ink'>): Promise<Answers['ink']> {
    const room = this.joined();
    const { definition, progress } = room.host;
    if (!actorsIn(definition, progress).some((seat) => this.seats.includes(seat)))
      throw new Refused('not-your-turn');
    room.relayInk(ink, this);
    return {};
  }

  private async check(): Promise<Answers['check']> {
    const room = this.joined();
    await room.catchUp();
    return { revision: room.host.progress.revision };
  }

  /** A finished game whole, its seed and every hand included. */
  private save({ rematch }: Message<'save'>): Promise<Answers['save']> {
    const room = this.joined();
    return room.inOrder(async () => {
      const isPast = rematch < room.host.progress.rematches;
      const { definition, progress } = isPast
        ? await replayRoom(await this.rooms.world.store.read(room.code, 0), rematch)
        : room.host;
      if (progress.rematches !== rematch || !definition.isOver(stateOf(progress.match)))
        throw new Refused('not-over');
      const uid = `${hashOf(progress.members!.hostKey).slice(0, 12)}-${rematch}`;
      return { save: makeSave(definition, { title: '', uid, match: { ...progress.match, undone: [] } }) };
    });
  }
}
