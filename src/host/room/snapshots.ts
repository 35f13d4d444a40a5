import { ONLOOKER } from '../../game/match/table';
import { snapshotOf, type Snapshot } from '../connection';
import type { Definition } from '../definition';
import { isHeld } from '../events';
import type { GameKind } from '../games';
import type { Host } from '../host';
import type { RoomSnapshot } from './protocol';

/** The views that one connection has, which the next snapshot builds on. Both ends keep one. */
export interface Known {
  readonly revision: number;
  readonly rematches: number;
  readonly seats: readonly number[];
  /** The main view, then one for each seat if they differ from it. */
  readonly views: readonly unknown[];
}

/** The snapshot for a connection with `seats`, and what it will know once that has come. */
export function packSnapshot(
  host: Host,
  seats: readonly number[],
  known: Known | null,
  { connected, now }: Pick<RoomSnapshot, 'connected' | 'now'>,
): [RoomSnapshot, Known] {
  const { definition, progress } = host;
  const { revision, rematches, match, members } = progress;
  // Nothing secret is shown while seats can change hands, or one could be tried for a look at its cards.
  const viewers = isHeld(progress)
    ? [ONLOOKER]
    : seats.length === 1 || definition.isOpen
      ? [seats[0] ?? ONLOOKER]
      : [ONLOOKER, ...seats];
  const views = viewers.map((seat) => definition.project(match, seat));
  const base = known?.rematches === rematches && String(known.seats) === String(seats) ? known : null;
  const [view, ...own] = views.map((each, at) =>
    definition.wire ? definition.wire.pack(each, base?.views[at] ?? null) : each,
  );
  const { table } = match.setup;
  const snapshot = Object.assign(snapshotOf(host, seats, view), {
    game: definition.kind as GameKind,
    rematches,
    seats,
    free: [...table.seats.keys()].filter((seat) => !table.seats[seat]!.computer && !members!.keys[seat]),
    hasStarted: progress.hasStarted,
    isClosed: members!.isClosed,
    inviter: members!.inviter,
    connected,
    now,
    base: base && base.revision,
    views: own.length > 0 ? own : undefined,
  });
  return [snapshot, { revision, rematches, seats, views }];
}

/** Null if the snapshot builds on one that never came. */
export function unpackViews(
  definition: Definition,
  snapshot: RoomSnapshot,
  known: Known | null,
): Known | null {
  const { revision, rematches, seats, base, view, views = [] } = snapshot;
  if (base !== null && (base !== known?.revision || String(known.seats) !== String(seats))) return null;
  const unpack = (packed: unknown, at: number): unknown =>
    definition.wire ? definition.wire.unpack(packed, base === null ? null : known!.views[at]) : packed;
  return { revision, rematches, seats, views: [view, ...views].map(unpack) };
}

/** What a screen is handed for each of the known views. `skew` is how far this device's clock is ahead of the server's. */
export function screenSnapshots(snapshot: RoomSnapshot, { views }: Known, skew: number): Snapshot[] {
  const deadline = snapshot.deadline && snapshot.deadline + skew;
  return views.map((view) => ({ ...snapshot, view, deadline, pausedAt: null }));
}
