import { queue } from '../../base/queue';
import type { Clock } from '../../host/stand-in';
import type { Orders } from './orders';
import type { OrdersNotice } from './protocol';

export interface Followed {
  /** Null until the server has answered. */
  readonly orders: Orders | null;
  /** The code of whatever keeps this device from the class just now. */
  readonly problem: string | null;
}

/** What the teacher's device and a pupil's share: the latest orders, the server's clock, and a state that screens watch. */
export abstract class Following<State extends Followed> {
  private skew = 0;
  private readonly listeners = new Set<() => void>();
  private waiting: Promise<void> | null = null;
  protected readonly inTurn = queue();
  protected isClosed = false;

  constructor(
    public state: State,
    private readonly clock: Clock,
  ) {}

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** By the server's clock. */
  readonly now = (): number => this.clock.now() - this.skew;

  close(): void {
    this.isClosed = true;
  }

  /** Does whatever is to be done next. It is never called twice at once. */
  protected abstract step(): Promise<void>;

  /** Takes a step now, or as soon as the one under way is done. */
  protected nudge(): Promise<void> {
    return (this.waiting ??= this.inTurn(async () => {
      this.waiting = null;
      if (!this.isClosed) await this.step().catch(() => this.set({ problem: 'failed' } as Partial<State>));
    }));
  }

  /** A notice may be late. An answer to which nothing newer has come between is believed, since a server can go back to a backup. */
  protected heed({ orders, now }: OrdersNotice, before?: Orders | null): void {
    const held = this.state.orders;
    this.skew = this.clock.now() - now;
    if (orders.revision === held?.revision) return;
    if (!held || held === before || orders.revision > held.revision) this.set({ orders } as Partial<State>);
  }

  protected set(change: Partial<State>): void {
    if (Object.entries(change).every(([field, value]) => this.state[field as keyof State] === value)) return;
    this.state = { ...this.state, ...change };
    for (const listener of [...this.listeners]) listener();
  }
}
