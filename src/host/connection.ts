import { refuse } from '../base/outcome';
import { stateOf } from '../game/match/match';
import { ONLOOKER, peopleAt, type Table } from '../game/match/table';
import type { Point } from '../geometry/map';
import type { GameTypes, MatchOf, Ruling } from './definition';
import { actorsIn, type Progress } from './events';
import type { Host } from './host';
import type { Request } from './requests';
import type { Activity } from './stand-in';
import { redoFor, undoFor } from './undo';

export interface Snapshot<G extends GameTypes = GameTypes>
  extends Pick<Progress<G>, 'revision' | 'moment' | 'proposal' | 'deadline' | 'wasLate'>, Activity<G> {
  readonly table: Table;
  readonly view: G['view'];
  readonly actors: readonly number[];
  readonly over: boolean;
  readonly pausedAt: number | null;
  /** The connection's seat that may ask for each, or null if none may. */
  readonly undoSeat: number | null;
  readonly redoSeat: number | null;
  /** Types of intent that a lesson or a script rules out. */
  readonly forbidden: readonly string[];
}

export const MAX_INK_POINTS = 100;

/** Part of a line that somebody is drawing: its points from the one numbered `from` on. */
export interface Ink {
  readonly from: number;
  readonly points: readonly Point[];
}

/** All that a screen holds of a match. It cannot tell whether the host is in the page or in a server. */
export interface Connection<G extends GameTypes = GameTypes> {
  /** The seats that this device plays. */
  readonly seats: readonly number[];
  /** With the view of one of `seats`; for any other seat, an onlooker's. The same object until something changes. */
  snapshot(seat?: number): Snapshot<G>;
  subscribe(listener: () => void): () => void;
  /** `revision` is that of the snapshot acted on. */
  send(seat: number, intent: G['intent'] | Request, revision: number): Promise<Ruling<void>>;
  /** Gives one of `seats` another name. */
  rename(seat: number, name: string): Promise<Ruling<void>>;
  /** Keeps the clock and the computers waiting until the returned function is called. Other devices wait for nobody. */
  pause?(): () => void;
  /** Only across devices. Ink changes nothing in the match, and some may be lost on the way. */
  readonly ink?: { send(ink: Ink): void; subscribe(listener: (ink: Ink) => void): () => void };
}

export function snapshotOf<G extends GameTypes>(
  { definition, policy, progress, activity, pausedAt }: Host<G>,
  seats: readonly number[],
  view: G['view'],
): Snapshot<G> {
  const { revision, moment, match, proposal, deadline, wasLate, isDelegated } = progress;
  const state = stateOf(match);
  const forbidden = policy.forbids?.(match) ?? [];
  const { announced, hasFailed } = activity;
  // Field by field: a spread with fields after it is slow, and a server makes one of these for everybody at every move.
  // prettier-ignore
  return {
    revision, moment, proposal, deadline, wasLate, pausedAt, forbidden, view, announced, hasFailed,
    standIn: isDelegated ? 'request' : activity.standIn,
    table: match.setup.table,
    actors: actorsIn(definition, progress),
    over: definition.isOver(state),
    undoSeat: forbidden.includes('undo') ? null : (undoFor(definition, match, seats)?.seat ?? null),
    redoSeat: forbidden.includes('redo') ? null : (redoFor(definition, match, seats)?.seat ?? null),
  };
}

/**
 * A connection to a host in the same program. Unless told otherwise it holds every person's seat. The seats in
 * `speaksFor` are not asked for their consent.
 */
export function connect<G extends GameTypes>(
  host: Host<G>,
  seats: readonly number[] = peopleAt(host.progress.match.setup.table),
  speaksFor: readonly number[] = seats,
): Connection<G> {
  const seen = new Map<number, { match: MatchOf<G>; sources: unknown[]; snapshot: Snapshot<G> }>();
  // Where only computers play, whoever watches may stop the game or start another.
  const senders = peopleAt(host.progress.match.setup.table).length > 0 ? seats : [ONLOOKER];
  return {
    seats,
    snapshot(asked = ONLOOKER) {
      const seat = seats.includes(asked) ? asked : ONLOOKER;
      const { match } = host.progress;
      const sources = [host.progress, host.activity, host.pausedAt];
      const last = seen.get(seat);
      if (last?.sources.every((source, index) => source === sources[index])) return last.snapshot;
      const view = last?.match === match ? last.snapshot.view : host.definition.project(match, seat);
      const snapshot = snapshotOf(host, seats, view);
      seen.set(seat, { match, sources, snapshot });
      return snapshot;
    },
    subscribe: (listener) => host.subscribe(listener),
    send: async (seat, intent, revision) =>
      senders.includes(seat)
        ? host.send({ seat, seats: speaksFor }, intent, revision)
        : refuse('not-your-seat'),
    rename: async (seat, name) =>
      seats.includes(seat) ? host.change({ type: 'name', seat, name }) : refuse('not-your-seat'),
    pause: () => host.pause(),
  };
}

/** The seat of this device that is to move now, if there is one. */
export function actingSeat(seats: readonly number[], { actors, standIn }: Snapshot): number | null {
  return standIn === null ? (actors.find((seat) => seats.includes(seat)) ?? null) : null;
}
