import * as v from 'valibot';
import { whole } from '../../base/schema';
import { MAX_MOVES } from '../../game/match/match';
import { LEVELS, MAX_NAME_LENGTH, MAX_SEATS, MIN_SEATS } from '../../game/match/table';
import { MAX_COUNTRIES } from '../../geometry/map';
import { MAX_INK_POINTS, type Snapshot } from '../connection';
import { GAME_KINDS, type GameKind } from '../games';

// docs/reference/protocol.md describes all of this. Bots rely on it, so it may only be added to.

const seat = whole(0, MAX_SEATS - 1);
const text = v.pipe(v.string(), v.maxLength(200));
const name = v.pipe(v.string(), v.trim(), v.maxLength(MAX_NAME_LENGTH));
const count = whole(0, Number.MAX_SAFE_INTEGER);
const coordinate = v.pipe(v.number(), v.minValue(-1e5), v.maxValue(1e5));

/** What a device may send, by event. */
export const MESSAGES = {
  create: v.object({
    game: v.picklist(GAME_KINDS),
    players: whole(MIN_SEATS, MAX_SEATS),
    countries: v.optional(whole(1, MAX_COUNTRIES)),
    map: v.optional(v.literal('random')),
    fairStart: v.optional(v.boolean()),
    setup: v.optional(v.unknown()),
    log: v.optional(v.pipe(v.array(v.unknown()), v.maxLength(MAX_MOVES))),
  }),
  join: v.object({
    code: text,
    seat: v.nullish(seat),
    key: v.nullish(text),
    name: v.optional(name),
    newKey: v.optional(v.pipe(text, v.minLength(22))),
    keys: v.optional(v.pipe(v.array(text), v.maxLength(2 * MAX_SEATS))),
    hostKey: v.nullish(text),
  }),
  move: v.object({ revision: count, intent: v.unknown(), seat: v.optional(seat) }),
  manage: v.variant('type', [
    v.object({ type: v.literal('name'), seat, name }),
    v.object({ type: v.literal('free'), seat }),
    v.object({ type: v.literal('computer'), seat, level: v.optional(v.picklist(LEVELS), 'fair') }),
    v.object({ type: v.literal('close'), isClosed: v.boolean() }),
    v.object({ type: v.literal('fair-start'), isOn: v.boolean() }),
  ]),
  ink: v.object({
    from: count,
    points: v.pipe(v.array(v.strictTuple([coordinate, coordinate])), v.maxLength(MAX_INK_POINTS)),
  }),
  check: v.unknown(),
  save: v.object({ rematch: count }),
};

export type MessageName = keyof typeof MESSAGES;
export type Message<Name extends MessageName> = v.InferOutput<(typeof MESSAGES)[Name]>;

export interface Failure {
  readonly error: { readonly code: string; readonly message: string };
}

/** What comes and goes between changes. */
export interface Status extends Pick<Snapshot, 'revision' | 'standIn' | 'announced' | 'hasFailed'> {
  /** The seats that have a device connected. */
  readonly connected: readonly number[];
}

export interface RoomSnapshot extends Omit<Snapshot, 'pausedAt'>, Status {
  readonly game: GameKind;
  readonly rematches: number;
  /** The connection's own seats, and those that nobody has. */
  readonly seats: readonly number[];
  readonly free: readonly number[];
  readonly hasStarted: boolean;
  readonly isClosed: boolean;
  /** The seat of whoever made the room, if they have taken one. */
  readonly inviter?: number;
  /** The server's clock, against which `deadline` is set. */
  readonly now: number;
  /** The revision of the snapshot that the views build on, or null if they are whole. */
  readonly base: number | null;
  /** With several seats that have secrets, each one's view; `view` is then an onlooker's. */
  readonly views?: readonly unknown[];
}

export interface Answers {
  create: { code: string; hostKey: string };
  join: { seat: number | null; key: string | null; pass: string; isCreator: boolean; snapshot: RoomSnapshot };
  move: { revision: number };
  manage: { revision: number };
  ink: object;
  check: { revision: number };
  save: { save: unknown };
}

export type Answer<Name extends MessageName> = Answers[Name] | Failure;

/** What a server sends of its own accord, by event. */
export interface Notices {
  snapshot: RoomSnapshot;
  status: Status;
  ink: Message<'ink'>;
}

export type Listeners<Heard> = { [Name in keyof Heard]: (notice: Heard[Name]) => void };

/** At `rooms.json` beside the page. A static host has the file too, and says no. */
export interface RoomsInfo {
  readonly rooms: boolean;
  /** Why a server's rooms are off. */
  readonly problem?: 'full' | 'unavailable';
  /** For a page on the server's own computer: where other devices find it. */
  readonly address?: string;
}
