import type { LecternState, WatchedGame } from './lectern';
import { timeLeft, type Orders } from './orders';

/** Milliseconds without a move after which a table may need the teacher. */
const STUCK_AFTER = 90_000;

/** Why a table needs looking at. `seats` are those that it concerns. */
export type Trouble =
  | { readonly type: 'unseated' | 'away'; readonly seats: readonly number[] }
  | { readonly type: 'stuck'; readonly minutes: number };

/** No tablet is at the table, and none has played there. */
export const isUnused = (game?: WatchedGame): boolean =>
  !game || (game.free.length === 2 && game.view.history.length === 0);

/** The tables of a round whose games have begun and are not over. */
export function tablesUnderWay({ orders, games }: LecternState, round: number): number[] {
  return (orders?.round === round ? orders.tables : []).flatMap(({ table, game }) => {
    const view = games[game]?.view;
    return view?.history.length && view.state.phase !== 'count' ? [table] : [];
  });
}

export function troubleAt(
  { view, free, connected, changedAt }: WatchedGame,
  orders: Orders,
  now: number,
): Trouble | null {
  if (view.state.phase === 'count') return null;
  if (free.length > 0) return { type: 'unseated', seats: free };
  const away = [0, 1].filter((seat) => !connected.includes(seat));
  if (away.length > 0) return { type: 'away', seats: away };
  const still = now - Math.max(changedAt, orders.resumedAt);
  const isStopped = orders.pausedAt !== null || timeLeft(orders, now) === 0;
  return still >= STUCK_AFTER && !isStopped ? { type: 'stuck', minutes: Math.floor(still / 60_000) } : null;
}
