import { setImmediate } from 'node:timers/promises';
import { isListed, type Orders } from '../classroom/live/orders';
import {
  MAX_WATCHED,
  tableRoom,
  type ClassAnswers,
  type ClassMessage,
  type ClassNotices,
  type OrdersNotice,
} from '../classroom/live/protocol';
import { packSnapshot, type Known } from '../host/room/snapshots';
import { admittedToClass, passOf } from './admission';
import type { Caller } from './caller';
import { newClass } from './classes';
import type { Limits } from './limits';
import { Refused } from './refusal';
import type { Guest, Room } from './room';
import type { Rooms } from './rooms';
import { hashOf, newKey } from './secrets';
import { obey, openTables, seat, takeReport } from './tables';

/** Each table's room stores the map. */
const MAX_ROUND_BYTES = 50_000_000;

interface Place {
  readonly code: string;
  readonly hostKey: string;
  readonly isTeacher: boolean;
  leave(): void;
}

/** What one connection does in a live class, as its teacher or at a table. Each message has a method of its name. */
export class ClassVisit {
  private place: Place | null = null;
  /** The way out of each game that a teacher watches. */
  private readonly watched = new Map<string, () => void>();
  private isOver = false;

  constructor(
    private readonly rooms: Rooms,
    private readonly limits: Limits,
    private readonly caller: Caller,
  ) {}

  end(): void {
    this.isOver = true;
    this.leave();
  }

  private leave(): void {
    this.place?.leave();
    this.place = null;
    for (const leave of this.watched.values()) leave();
    this.watched.clear();
  }

  private get now(): number {
    return this.rooms.world.clock.now();
  }

  private notice(orders: Orders): OrdersNotice {
    return { orders, now: this.now };
  }

  private enter(code: string, hostKey: string, isTeacher: boolean): void {
    this.leave();
    if (this.isOver) throw new Refused('not-joined');
    const leave = this.rooms.classes.follow(code, (orders) =>
      this.caller.emit('orders', this.notice(orders)),
    );
    this.place = { code, hostKey, isTeacher, leave };
  }

  private joined(): Place {
    if (!this.place) throw new Refused('not-joined');
    return this.place;
  }

  private async atTable<Value>(game: string, work: (room: Room) => Promise<Value>): Promise<Value> {
    const room = await this.rooms.find(tableRoom(this.joined().code, game));
    if (!room) throw new Refused('no-such-table');
    return room.inOrder(() => work(room));
  }

  /** The orders are read in the room's turn, so that older ones never follow newer. */
  private async bringInLine(game: string): Promise<void> {
    const { code } = this.joined();
    const room = await this.rooms.find(tableRoom(code, game));
    await room?.inOrder(async () => obey(room, await this.rooms.classes.ordersOf(code), this.now));
  }

  private async watch(games: readonly string[]): Promise<void> {
    const place = this.joined();
    for (const game of games) {
      const room = this.watched.has(game) ? null : await this.rooms.find(tableRoom(place.code, game));
      if (!room || this.place !== place || this.watched.has(game)) continue;
      let known: Known | null = null;
      const send = (connected: readonly number[]): void => {
        const [snapshot, after] = packSnapshot(room.host, [], known, { connected, now: this.now });
        const { changedAt } = room.host.progress;
        known = after;
        this.caller.emit('table', { game, snapshot, changedAt } satisfies ClassNotices['table']);
      };
      const { hangUp } = this.caller;
      const guest: Guest = {
        seats: [],
        sendSnapshot: send,
        sendStatus: send,
        sendInk: () => undefined,
        hangUp,
      };
      this.watched.set(game, () => room.leave(guest));
      room.enter(guest);
      send(room.connected());
      await setImmediate();
    }
    for (const [game, leave] of [...this.watched].slice(0, -MAX_WATCHED)) {
      leave();
      this.watched.delete(game);
    }
  }

  async 'open-class'(): Promise<ClassAnswers['open-class']> {
    await this.limits.spend('rooms of an address', this.caller.address);
    const hostKey = newKey();
    return { code: await this.rooms.underNewCode(newClass(hashOf(hostKey))), hostKey };
  }

  async teach({ code, hostKey, games }: ClassMessage<'teach'>): Promise<ClassAnswers['teach']> {
    const found = await admittedToClass(this.rooms, this.limits, code, {
      ...this.caller,
      keys: [hashOf(hostKey)],
    });
    if (found.hostKey !== hashOf(hostKey)) throw new Refused('bad-key');
    this.enter(found.code, found.hostKey, true);
    await this.watch([...games, ...found.orders.tables.map(({ game }) => game)]);
    return this.notice(await this.rooms.classes.ordersOf(found.code));
  }

  async order(order: ClassMessage<'order'>): Promise<ClassAnswers['order']> {
    const place = this.joined();
    if (!place.isTeacher) throw new Refused('not-teacher');
    const { classes, world } = this.rooms;
    const before = await classes.ordersOf(place.code);
    if (order.type === 'round') {
      const tables = order.tables.filter(({ game }) => !isListed(before, game));
      const bytes = tables.length * JSON.stringify(order.setup).length;
      if (bytes > MAX_ROUND_BYTES) throw new Refused('too-large');
      await this.limits.spend('tables of an address', this.caller.address, tables.length);
      await this.limits.spend('bytes of an address', this.caller.address, bytes);
      await openTables(world, place, { ...order, tables });
    }
    const orders = await classes.give(place.code, order);
    for (const game of new Set([...before.tables, ...orders.tables].map(({ game }) => game)))
      await this.bringInLine(game);
    await this.watch(orders.tables.map(({ game }) => game));
    return this.notice(orders);
  }

  /** Sent again every few seconds. With `game`, the server also sees to that table, whose time may have run out. */
  async attend({ code, pass = '', game }: ClassMessage<'attend'>): Promise<ClassAnswers['attend']> {
    const found = await admittedToClass(this.rooms, this.limits, code, {
      ...this.caller,
      keys: [hashOf(pass)],
    });
    if (this.place?.code !== found.code) this.enter(found.code, found.hostKey, false);
    if (game) await this.bringInLine(game);
    return { ...this.notice(found.orders), pass: passOf(found), isTeacher: this.joined().isTeacher };
  }

  sit(wish: ClassMessage<'sit'>): Promise<ClassAnswers['sit']> {
    const { code } = this.joined();
    return this.atTable(wish.game, async (room) => {
      const orders = await this.rooms.classes.ordersOf(code);
      if (wish.seats.length > 0 && !isListed(orders, wish.game)) throw new Refused('no-such-table');
      await seat(room, wish, orders, this.now);
      return {};
    });
  }

  report(report: ClassMessage<'report'>): Promise<ClassAnswers['report']> {
    return this.atTable(report.game, async (room) => {
      await takeReport(room, report);
      return { revision: room.host.progress.revision };
    });
  }
}
