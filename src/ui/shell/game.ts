import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { pause } from '../../base/pause';
import { ONLOOKER, peopleAt, type Table } from '../../game/match/table';
import { connect, type Connection, type Snapshot } from '../../host/connection';
import type { Definition, GameTypes, MatchOf, Policy } from '../../host/definition';
import { progressAt } from '../../host/events';
import { Host, type Surroundings } from '../../host/host';
import { freshSeed } from './seed';

/** How a game looks on the shelf. */
export interface GameFace {
  /** What it goes by without a title. */
  readonly untitled: string;
  readonly picture: ReactNode;
  /** Where the game stands. */
  readonly progress: string;
  /** What has just been played. */
  readonly news: string;
  /** The route that replays it, if there is anything to replay. */
  readonly replay?: string;
}

export interface TermsProps<G extends GameTypes> {
  view: G['view'];
  /** Only for whoever made the room, until it starts. */
  onFairStart?(isOn: boolean): void;
}

/** All that the app knows of a game's screens. */
export interface GameModule<G extends GameTypes = GameTypes> extends Pick<Surroundings<G>, 'workers'> {
  readonly definition: Definition<G>;
  Screen(props: { connection: Connection<G> }): ReactNode;
  Rules(props: { view: G['view'] }): ReactNode;
  /** Shown at the game's own route. */
  Setup?(): ReactNode;
  /** A player of a game on this device has been given a name. */
  onRenamed?(setup: G['setup']): void;
  /** In a room's lobby: what can still be settled before the game. */
  Terms?(props: TermsProps<G>): ReactNode;
  /** Hears of each move made on this device in a game on the shelf, which `uid` tells from any other. */
  onMove?(uid: string, match: MatchOf<G>): void;
  /** Given an onlooker's view. */
  faceOf(view: G['view'], table: Table): GameFace;
}

export const CLOCK = { now: Date.now, wait: pause };

/** Hosts a match in this page, for every person at its table unless `seats` names some. */
export function hostHere<G extends GameTypes>(
  { definition, workers }: Pick<GameModule<G>, 'definition' | 'workers'>,
  match: MatchOf<G>,
  {
    store,
    policy,
    seats,
  }: Pick<Surroundings<G>, 'store'> & { policy?: Policy<G>; seats?: readonly number[] },
): Connection<G> {
  const progress = progressAt(definition, match, 0, CLOCK.now());
  const host = new Host(definition, progress, { clock: CLOCK, workers, seed: freshSeed, store }, policy);
  return connect(host, seats, peopleAt(match.setup.table));
}

export function useSnapshot<G extends GameTypes>(connection: Connection<G>, seat?: number): Snapshot<G> {
  return useSyncExternalStore(connection.subscribe, () => connection.snapshot(seat));
}

/** Asks the clock and the computers to wait, for as long as `isPaused`. */
export function usePause(connection: Connection, isPaused: boolean): void {
  useEffect(() => (isPaused ? connection.pause?.() : undefined), [connection, isPaused]);
}

/** The seat in whose name this device asks for something that any player may ask for. */
export function spokesSeat({ seats }: Connection, { actors }: Snapshot): number {
  return actors.find((seat) => seats.includes(seat)) ?? seats[0] ?? ONLOOKER;
}
