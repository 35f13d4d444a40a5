import { daysAt } from '../base/days';
import { NO_ORDERS, ordersAfter, type Order, type Orders } from '../classroom/live/orders';
import type { Clock } from '../host/stand-in';
import type { Hint } from './database/peers';
import type { Store } from './database/store';
import { Refused } from './refusal';

/** A lesson takes a few dozen. */
const MAX_ORDERS = 10_000;
const TRIES = 5;

/** A live class is kept beside the rooms, under a code like theirs. Each event has all of it, so only the last is read. */
export interface LiveClass {
  readonly type: 'class';
  /** The hash of the teacher's key. */
  readonly hostKey: string;
  readonly orders: Orders;
}

type Listener = (orders: Orders) => void;

export const newClass = (hostKey: string): LiveClass => ({ type: 'class', hostKey, orders: NO_ORDERS });

/** The teachers' orders, and the connections to this server that follow them. */
export class Classes {
  private readonly listeners = new Map<string, Set<Listener>>();

  constructor(private readonly world: { store: Store; clock: Clock; tell(hint: Hint): void }) {}

  async find(code: string): Promise<LiveClass | null> {
    const last = (await this.world.store.last(code)) as LiveClass | null;
    return last?.type === 'class' ? last : null;
  }

  /** For a connection that is in the class already. */
  async ordersOf(code: string): Promise<Orders> {
    const found = await this.find(code);
    if (!found) throw new Refused('no-such-room');
    return found.orders;
  }

  async give(code: string, order: Order): Promise<Orders> {
    const { store, clock, tell } = this.world;
    for (let tries = 0; tries < TRIES; tries++) {
      const before = await this.find(code);
      if (!before) throw new Refused('no-such-room');
      const orders = ordersAfter(before.orders, order, clock.now());
      if (orders.revision > MAX_ORDERS) throw new Refused('room-full');
      await store.touch(code, daysAt(clock.now()));
      if (!(await store.append(code, orders.revision, { ...before, orders }))) continue;
      tell({ code, revision: orders.revision });
      this.announce(code, orders);
      return orders;
    }
    throw new Refused('failed');
  }

  follow(code: string, listener: Listener): () => void {
    const listeners = this.listeners.get(code) ?? new Set();
    this.listeners.set(code, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.listeners.delete(code);
    };
  }

  hear({ code }: Hint): void {
    if (!this.listeners.has(code)) return;
    this.ordersOf(code).then(
      (orders) => this.announce(code, orders),
      () => undefined,
    );
  }

  private announce(code: string, orders: Orders): void {
    for (const listener of this.listeners.get(code) ?? []) listener(orders);
  }
}
