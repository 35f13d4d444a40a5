import type * as v from 'valibot';
import type { Seed } from '../game/match/chance';
import type { Game, Match } from '../game/match/match';
import type { Level, Table } from '../game/match/table';

/** The types that make up one game. An intent is what a person did; an action is what is logged, with its result. */
export interface GameTypes {
  setup: { readonly table: Table };
  state: unknown;
  action: { readonly type: string };
  intent: { readonly type: string };
  view: unknown;
  /** Functions too slow for the thread that runs the host. */
  jobs: object;
}

export type MatchOf<G extends GameTypes> = Match<G['setup'], G['state'], G['action']>;

export interface Refusal {
  readonly ok: false;
  readonly code: string;
  /** What a policy has to add, such as the line that refutes a move. */
  readonly detail?: unknown;
}

export type Ruling<Value> = { readonly ok: true; readonly value: Value } | Refusal;

/** The same functions, which may now answer from another thread. */
export type Remote<Jobs> = {
  [Name in keyof Jobs]: Jobs[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Awaited<Result> | Promise<Awaited<Result>>
    : never;
};

/** What a definition may use that is not pure. `signal` is aborted when the match moves on without it. */
export interface Tools<G extends GameTypes> {
  readonly jobs: Remote<G['jobs']>;
  readonly signal: AbortSignal;
  /** For a computer player's whims. */
  seed(): number;
  /** For a game's chance. */
  deal(): Seed;
}

/** What a lesson, a puzzle or a guide asks of a match, beyond the rules. */
export interface Policy<G extends GameTypes> {
  /** The types of intent that nobody may send now. Screens are told, so that they do not offer them. */
  forbids?(match: MatchOf<G>): readonly string[];
  /** Settles a person's intent in the definition's place. */
  resolve?(match: MatchOf<G>, intent: G['intent']): G['action'] | null;
  /** Has the last word on a person's legal move. */
  vet?(match: MatchOf<G>, action: G['action'], signal: AbortSignal): Promise<Refusal | null> | Refusal | null;
  /** The computer's move, when it is not to think of its own. */
  reply?(match: MatchOf<G>): G['intent'] | null;
}

/** Why the host moves for a seat: it is a computer's, its time ran out, or the players asked. */
export type StandIn = 'computer' | 'clock' | 'request';

/** What is asked for by whoever opens a room for the classic game. */
export interface Order {
  readonly fairStart?: boolean;
  readonly players: number;
  readonly countries?: number;
  readonly map?: 'random';
}

/** How a view travels. `sent` is the view that the other end has, or null, so that nothing need travel twice. */
export interface Wire<View, Packed = unknown> {
  pack(view: View, sent: View | null): Packed;
  unpack(packed: Packed, sent: View | null): View;
}

/** All that the host and the shelf know of a game. */
export interface Definition<G extends GameTypes = GameTypes> {
  /** Names its saves and its route. */
  readonly kind: string;
  readonly rules: Game<G['setup'], G['state'], G['action'], string, unknown>;
  readonly schemas: { readonly [Part in 'setup' | 'action' | 'intent']: v.GenericSchema<unknown, G[Part]> };
  /** Where the game stands, for a save, in a form that does not change when the rules' own state does. */
  summarise(state: G['state']): unknown;
  /** Tells a set-up from a later release from a damaged one. */
  isNewer?(setup: unknown): boolean;

  /** The seats that are awaited: none when the game is over, or while `upkeep` has work to do. */
  actors(state: G['state']): readonly number[];
  isOver(state: G['state']): boolean;
  /** Types of intent that a seat may send out of turn. */
  readonly anyTime?: readonly string[];
  /** Types of intent that the people on other devices must agree to. */
  readonly byConsent?: readonly string[];
  /** Types of intent that take something back, and so need whatever consent an undo does. */
  readonly likeUndo?: readonly string[];
  /** What an intent is about, such as countries' letters, for those who are asked to agree to it. */
  subjectsOf?(match: MatchOf<G>, intent: G['intent']): readonly string[] | undefined;
  /** Types of action after which the same turn, and its clock, go on. */
  readonly withinTurn?: readonly string[];
  /** A stroke becomes a country, and a shot becomes poses. The rules check the action afterwards. */
  resolve(
    match: MatchOf<G>,
    seat: number,
    intent: G['intent'],
    tools: Tools<G>,
  ): Promise<Ruling<G['action']>> | Ruling<G['action']>;
  /** All that a screen may know, for a seat or for ONLOOKER. */
  project(match: MatchOf<G>, seat: number): G['view'];

  bot(view: G['view'], level: Level, tools: Tools<G>): Promise<G['intent']> | G['intent'];
  /** The least milliseconds that a move by the host takes, so that it is seen, and whether it is shown coming. */
  pace?(state: G['state'], intent: G['intent'], why: StandIn): { wait: number; isAnnounced?: boolean };
  /** The action that no player makes, when nobody is awaited and the game is not over. */
  upkeep?(state: G['state'], tools: Tools<G>): Promise<G['action']>;
  /** Whether the players may now hand their turns to the computer, which keeps them for as long as this holds. */
  mayDelegate?(state: G['state']): boolean;

  /** Whose move an action is, or null if it is the whole table's. A game with secrets has none, and so no undo. */
  authorOf?(state: G['state'], action: G['action']): number | null;
  rematch(match: MatchOf<G>, wish: { readonly isFresh?: boolean }, seed: Seed): G['setup'];

  /** The classic game for a room, with seat 0 first, or null if it cannot be played by so many. */
  classic(order: Order, tools: Tools<G>): Promise<G['setup'] | null> | G['setup'] | null;
  /** The set-up with a fair start switched on or off, or null if it is too late for that. */
  withFairStart?(match: MatchOf<G>, isOn: boolean): G['setup'] | null;
  /** Whether a room may be opened with this action already played, on the word of a device. */
  mayBring?(action: G['action']): boolean;
  /** Every seat has the same view. */
  readonly isOpen?: boolean;
  readonly wire?: Wire<G['view']>;
  /** Holds on every route by which a match is opened, unless the host is handed another. */
  readonly policy?: Policy<G>;
}
