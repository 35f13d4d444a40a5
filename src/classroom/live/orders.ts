import type { Sides } from '../class';

/** A table in a live lesson. Its pupils are only numbers, by which a pupil's own tablet follows them from round to round. */
export interface LiveTable {
  readonly table: number;
  /** Names the table's game. A table that starts afresh gets another. */
  readonly game: string;
  readonly sides: Sides;
}

/** All that the teacher has told the class. Times are the server's, in milliseconds since 1970. */
export interface Orders {
  readonly revision: number;
  /** 0 before the first. */
  readonly round: number;
  /** The id of the round's lesson. */
  readonly lesson: string;
  readonly tables: readonly LiveTable[];
  /** The latest games whose tables went in the middle of a round. No order counts them. */
  readonly givenUp?: readonly string[];
  readonly pausedAt: number | null;
  /** When the round began or its last pause ended. */
  readonly resumedAt: number;
  /** When the games are counted. A pause puts it off. */
  readonly endsAt: number | null;
}

export type Order =
  | ({ readonly type: 'round' } & Pick<Orders, 'round' | 'lesson' | 'tables'>)
  | { readonly type: 'pause'; readonly isPaused: boolean }
  /** So many more seconds, or with null no limit. */
  | { readonly type: 'time'; readonly seconds: number | null }
  | { readonly type: 'count' }
  /** The round is taken back, and leaves no table. */
  | { readonly type: 'withdraw' };

const MOST_GIVEN_UP = 100;

export const NO_ORDERS: Orders = {
  revision: 0,
  round: 0,
  lesson: '',
  tables: [],
  pausedAt: null,
  resumedAt: 0,
  endsAt: null,
};

/** Milliseconds until the count, or null if there is no limit. */
export function timeLeft({ endsAt, pausedAt }: Orders, now: number): number | null {
  return endsAt === null ? null : Math.max(0, endsAt - (pausedAt ?? now));
}

function changeBy(order: Order, orders: Orders, now: number): Partial<Orders> {
  const left = timeLeft(orders, now);
  const stoppedAt = orders.pausedAt ?? now;
  switch (order.type) {
    case 'round': {
      const { round, lesson, tables } = order;
      const isFresh = round !== orders.round || orders.tables.length === 0;
      const givenUp = [...(orders.givenUp ?? []), ...(isFresh ? [] : orders.tables.map(({ game }) => game))]
        .filter((game) => !isListed(order, game))
        .slice(-MOST_GIVEN_UP);
      return {
        round,
        lesson,
        tables,
        givenUp,
        ...(isFresh && { pausedAt: null, resumedAt: now, endsAt: null }),
      };
    }
    case 'withdraw':
      return { tables: [], pausedAt: null, endsAt: null };
    case 'pause':
      if (order.isPaused) return { pausedAt: stoppedAt };
      return { pausedAt: null, resumedAt: now, endsAt: left === null ? null : now + left };
    case 'time':
      return { endsAt: order.seconds === null ? null : stoppedAt + (left ?? 0) + order.seconds * 1000 };
    case 'count':
      return { endsAt: stoppedAt };
  }
}

export function ordersAfter(orders: Orders, order: Order, now: number): Orders {
  return { ...orders, ...changeBy(order, orders, now), revision: orders.revision + 1 };
}

export function isListed({ tables }: Pick<Orders, 'tables'>, game: string): boolean {
  return tables.some((table) => table.game === game);
}

/** Whether nobody may move in a game: the class is paused, its time is up, or it has moved on. */
export function isStopped(orders: Orders, game: string, now: number): boolean {
  return orders.pausedAt !== null || timeLeft(orders, now) === 0 || !isListed(orders, game);
}
