import { stateOf } from '../game/match/match';
import type { Ink } from '../host/connection';
import type { GameTypes } from '../host/definition';
import { actorsIn, type Change, type Progress } from '../host/events';
import type { Answers, Message, Notices, RoomSnapshot } from '../host/room/protocol';
import { packSnapshot, type Known } from '../host/room/snapshots';
import { makeSave } from '../storage/save';
import { admitted, passOf } from './admission';
import type { Caller } from './caller';
import type { Limits } from './limits';
import { replayRoom } from './opening';
import { Refused } from './refusal';
import type { Guest, Room } from './room';
import type { Rooms } from './rooms';
import { dealtAfresh, guardSecrets, managed, seatTaken } from './seating';
import { hashOf, newKey } from './secrets';

/** Hashes of keys that a connection remembers, the latest of them. */
const MOST_KEYS = 32;

function seatsOf(room: Room | null, shown: readonly string[]): number[] {
  const keys = room?.host.progress.members!.keys ?? [];
  return [...keys.keys()].filter((seat) => shown.includes(keys[seat]!));
}

/** What one connection does in rooms, of which it is in at most one. Each message has a method of its name. */
export class RoomVisit implements Guest {
  private room: Room | null = null;
  /** The hashes of the keys that it has shown. A seat is its own only while the room still has one of them. */
  private keys: string[] = [];
  private known: Known | null = null;
  private isOver = false;

  constructor(
    private readonly rooms: Rooms,
    private readonly limits: Limits,
    private readonly caller: Caller,
  ) {}

  get seats(): number[] {
    return seatsOf(this.room, this.keys);
  }

  private get isCreator(): boolean {
    return this.keys.includes(this.joined().host.progress.members!.hostKey);
  }

  end(): void {
    this.isOver = true;
    this.room?.leave(this);
  }

  hangUp(): void {
    this.caller.hangUp();
  }

  sendSnapshot(connected: readonly number[]): void {
    this.caller.emit('snapshot', this.snapshot(connected));
  }

  sendStatus(connected: readonly number[]): void {
    const { host } = this.room!;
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

  private snapshot(connected: readonly number[]): RoomSnapshot {
    const [snapshot, known] = packSnapshot(this.room!.host, this.seats, this.known, {
      connected,
      now: this.rooms.world.clock.now(),
    });
    this.known = known;
    return snapshot;
  }

  private joined(): Room {
    if (!this.room || this.room.isVoid) throw new Refused('not-joined');
    return this.room;
  }

  async create(order: Message<'create'>): Promise<Answers['create']> {
    await this.limits.spend('rooms of an address', this.caller.address);
    return this.rooms.create(order);
  }

  async join(wish: Message<'join'>): Promise<Answers['join']> {
    const key = wish.key ?? (typeof wish.seat === 'number' ? (wish.newKey ?? newKey()) : null);
    const shown = [key, wish.hostKey, ...(wish.keys ?? [])].flatMap((each) => (each ? [hashOf(each)] : []));
    const room = await admitted(this.rooms, this.limits, wish.code, {
      id: this.caller.id,
      address: this.caller.address,
      room: this.room,
      keys: [...this.keys, ...shown],
      wantsSeat: typeof wish.seat === 'number',
    });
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
      if (isTaking) {
        taking(room.host.progress);
        guardSecrets(room.host, { takes: true }, seatsOf(room, [...this.keys, ...shown]));
      }
      if (this.isOver) throw new Refused('not-joined');
      if (this.room !== room) {
        this.room?.leave(this);
        this.known = null;
      }
      this.room = room;
      this.keys = [...new Set([...shown, ...this.keys])].slice(0, MOST_KEYS);
      room.enter(this);
      if (isTaking) await room.change(taking);
      room.announce();
      this.known = null;
      return {
        seat: key === null ? null : seatOfKey(),
        key,
        pass: passOf(room.host.progress.members!),
        isCreator: this.isCreator,
        snapshot: this.snapshot(room.connected()),
      };
    });
  }

  move({ revision, intent, seat }: Message<'move'>): Promise<Answers['move']> {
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

  manage(order: Message<'manage'>): Promise<Answers['manage']> {
    const room = this.joined();
    return room.inOrder(async () => {
      if (order.type === 'free' || order.type === 'computer')
        guardSecrets(room.host, { unseats: order.seat, connected: room.connected() }, this.seats);
      await room.change((progress) =>
        dealtAfresh(
          room.host.definition,
          progress,
          managed(progress, order, { seats: this.seats, isCreator: this.isCreator }),
        ),
      );
      return { revision: room.host.progress.revision };
    });
  }

  async ink(ink: Message<'ink'>): Promise<Answers['ink']> {
    const room = this.joined();
    const { definition, progress } = room.host;
    if (!actorsIn(definition, progress).some((seat) => this.seats.includes(seat)))
      throw new Refused('not-your-turn');
    room.relayInk(ink, this);
    return {};
  }

  async check(): Promise<Answers['check']> {
    const room = this.joined();
    await room.catchUp();
    return { revision: room.host.progress.revision };
  }

  /** A finished game whole, its seed and every hand included. */
  save({ rematch }: Message<'save'>): Promise<Answers['save']> {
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
