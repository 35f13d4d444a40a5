import { accept, accepted, refuse } from '../base/outcome';
import type { Seed } from '../game/match/chance';
import { MAX_MOVES, playMove, redo, replay, rewound, startMatch, stateOf } from '../game/match/match';
import type { Seat } from '../game/match/table';
import type { Definition, GameTypes, MatchOf, Ruling, StandIn } from './definition';
import type { Request } from './requests';

/** Something that a seat wants, and the seats that have yet to agree. */
export interface Proposal<G extends GameTypes = GameTypes> {
  readonly seat: number;
  readonly intent: G['intent'] | Request;
  readonly waiting: readonly number[];
  /** For an undo, how many moves would be taken back. */
  readonly moves?: number;
  readonly subjects?: readonly string[];
}

/** Who belongs to a room. Keys are kept as their hashes. */
export interface Members {
  /** For each seat; null if it is free or a computer's. */
  readonly keys: readonly (string | null)[];
  readonly hostKey: string;
  /** Newcomers are turned away. */
  readonly isClosed: boolean;
  /** The first seat that the room's creator took, while they have it. */
  readonly inviter?: number;
  /** Nobody may move here: a teacher has stopped the game, or a tablet hosts it. */
  readonly isHalted?: boolean;
}

export type Change<G extends GameTypes> =
  | { readonly type: 'action'; readonly action: G['action']; readonly standIn?: StandIn }
  /** Undo and redo: the log is to have this many moves. */
  | { readonly type: 'wind'; readonly moves: number }
  | { readonly type: 'proposal'; readonly proposal: Proposal<G> | null }
  | { readonly type: 'delegate' }
  /** In a room: a seat is taken, freed, named or given to the computer. With `seed`, the cards are dealt again. */
  | {
      readonly type: 'members';
      readonly members: Members;
      readonly seats: readonly Seat[];
      readonly seed?: Seed;
    }
  | { readonly type: 'name'; readonly seat: number; readonly name: string }
  /** In a room, before it has started. */
  | { readonly type: 'fair-start'; readonly isOn: boolean }
  | { readonly type: 'rematch'; readonly setup: G['setup'] };

/** A change with its time, in milliseconds since 1970. Replaying the events gives the same progress anywhere. */
export type HostEvent<G extends GameTypes = GameTypes> = Change<G> & { readonly at: number };

/** Everything that a host holds. */
export interface Progress<G extends GameTypes = GameTypes> {
  /** Rises with every event, undo included. */
  readonly revision: number;
  /** The revision at which the match last changed. A move in the making is good until this changes. */
  readonly moment: number;
  /** When a move was last made or taken back, or a seat changed hands. */
  readonly changedAt: number;
  readonly match: MatchOf<G>;
  readonly proposal: Proposal<G> | null;
  /** When the person who is awaited runs out of time. */
  readonly deadline: number | null;
  readonly isDelegated: boolean;
  /** The last move was made for somebody whose time ran out. */
  readonly wasLate: boolean;
  /** Null unless the match is in a room. */
  readonly members: Members | null;
  /** Every seat of the room has been taken at some time. */
  readonly hasStarted: boolean;
  /** How many rematches there have been. */
  readonly rematches: number;
}

/** A room's game waits while it is halted or a person's seat is free. */
export function isHeld({ members, match }: Pick<Progress, 'members' | 'match'>): boolean {
  if (members === null) return false;
  return (
    members.isHalted || match.setup.table.seats.some(({ computer }, seat) => !computer && !members.keys[seat])
  );
}

export function actorsIn<G extends GameTypes>(
  definition: Definition<G>,
  progress: Pick<Progress<G>, 'members' | 'match'>,
): readonly number[] {
  return isHeld(progress) ? [] : definition.actors(stateOf(progress.match));
}

export function progressAt<G extends GameTypes>(
  definition: Definition<G>,
  match: MatchOf<G>,
  revision: number,
  now: number,
  {
    members = null,
    rematches = 0,
    hasStarted = false,
  }: Partial<Pick<Progress, 'members' | 'rematches' | 'hasStarted'>> = {},
): Progress<G> {
  const { clock, seats } = match.setup.table;
  const awaitsPerson = actorsIn(definition, { members, match }).some((seat) => !seats[seat]!.computer);
  const deadline = clock !== null && awaitsPerson ? now + clock * 1000 : null;
  return {
    revision,
    moment: revision,
    changedAt: now,
    match,
    proposal: null,
    deadline,
    isDelegated: false,
    wasLate: false,
    members,
    rematches,
    hasStarted,
  };
}

function wound<G extends GameTypes>({ rules }: Definition<G>, match: MatchOf<G>, moves: number): MatchOf<G> {
  let now = rewound(match, Math.min(moves, match.log.length));
  for (let move = now.log.length; move < moves; move++) now = redo(rules, now);
  return now;
}

export function renamed<G extends GameTypes>(match: MatchOf<G>, seat: number, name: string): MatchOf<G> {
  const { table } = match.setup;
  const seats = table.seats.map((each, at) => (at === seat ? { ...each, name } : each));
  return { ...match, setup: { ...match.setup, table: { ...table, seats } } };
}

export function progressAfter<G extends GameTypes>(
  definition: Definition<G>,
  progress: Progress<G>,
  event: HostEvent<G>,
): Ruling<Progress<G>> {
  const revision = progress.revision + 1;
  const on = (match: MatchOf<G>): Progress<G> => progressAt(definition, match, revision, event.at, progress);
  switch (event.type) {
    case 'action': {
      const played = playMove(definition.rules, progress.match, event.action);
      if (!played.ok) return played;
      const state = stateOf(played.value);
      // A longer log could not be read back, so the last place is kept for a move that ends the game.
      if (played.value.log.length >= MAX_MOVES && !definition.isOver(state)) return refuse('too-many-moves');
      const isDelegated = event.standIn === 'request' && Boolean(definition.mayDelegate?.(state));
      const next = { ...on(played.value), isDelegated, wasLate: event.standIn === 'clock' };
      const isSameTurn = definition.withinTurn?.includes(event.action.type);
      return accept(isSameTurn ? { ...next, deadline: progress.deadline } : next);
    }
    case 'wind':
      return accept(on(wound(definition, progress.match, event.moves)));
    case 'rematch':
      return accept({ ...on(startMatch(definition.rules, event.setup)), rematches: progress.rematches + 1 });
    case 'members': {
      const { members, seats, seed } = event;
      const setup = { ...progress.match.setup, table: { ...progress.match.setup.table, seats } };
      const match =
        seed === undefined
          ? { ...progress.match, setup }
          : accepted(replay(definition.rules, { ...setup, seed }, progress.match.log));
      const fresh = progressAt(definition, match, revision, event.at, { members });
      const deadline = fresh.deadline && (progress.deadline ?? fresh.deadline);
      // A proposal could be left waiting for a seat that has changed hands.
      const proposal =
        !members.isHalted && String(members.keys) === String(progress.members?.keys)
          ? progress.proposal
          : null;
      const hasStarted = progress.hasStarted || !isHeld(fresh);
      return accept({
        ...progress,
        revision,
        changedAt: event.at,
        match,
        members,
        deadline,
        proposal,
        hasStarted,
      });
    }
    case 'name':
      return accept({ ...progress, revision, match: renamed(progress.match, event.seat, event.name) });
    case 'fair-start': {
      const setup = !progress.hasStarted && definition.withFairStart?.(progress.match, event.isOn);
      if (!setup) return refuse('forbidden');
      return accept(on(accepted(replay(definition.rules, setup, progress.match.log))));
    }
    case 'proposal':
      return accept({ ...progress, revision, proposal: event.proposal });
    case 'delegate':
      return accept({ ...progress, revision, proposal: null, isDelegated: true });
  }
}
