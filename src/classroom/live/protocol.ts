import * as v from 'valibot';
import { idSchema, whole } from '../../base/schema';
import { MAX_ROUNDS, MAX_TABLES } from '../../game/battles/lesson';
import { battlesActionSchema, battlesSetupSchema } from '../../game/battles/schema';
import { MAX_MOVES } from '../../game/match/match';
import type { Failure, RoomSnapshot } from '../../host/room/protocol';
import { MAX_CLASS_SIZE } from '../class';
import type { Orders } from './orders';

// docs/reference/protocol.md describes all of this. It may only be added to.

/** Games that a teacher watches: a round's, and earlier ones whose results may yet come. */
export const MAX_WATCHED = 2 * MAX_TABLES;
const MAX_SECONDS = 3600;

const text = v.pipe(v.string(), v.maxLength(200));
const key = v.pipe(text, v.minLength(22));
const pupils = v.pipe(v.array(whole(0, MAX_CLASS_SIZE - 1)), v.maxLength(MAX_CLASS_SIZE));
const tables = v.pipe(
  v.array(v.object({ table: whole(1, MAX_TABLES), game: idSchema, sides: v.tuple([pupils, pupils]) })),
  v.maxLength(MAX_TABLES),
  v.check((all) => all.flatMap(({ sides }) => sides.flat()).length <= MAX_CLASS_SIZE),
  v.check((all) => new Set(all.map(({ game }) => game)).size === all.length),
);
const setup = v.pipe(
  battlesSetupSchema,
  v.check(({ lesson }) => lesson !== undefined),
  v.check(
    ({ table: { seats } }) => seats.length === 2 && seats.every(({ computer, name }) => !computer && !name),
  ),
);

/** What a teacher's or a pupil's device may send, by event. */
export const CLASS_MESSAGES = {
  'open-class': v.unknown(),
  teach: v.object({ code: text, hostKey: text, games: v.pipe(v.array(idSchema), v.maxLength(MAX_WATCHED)) }),
  order: v.variant('type', [
    v.object({ type: v.literal('round'), round: whole(1, MAX_ROUNDS), lesson: idSchema, tables, setup }),
    v.object({ type: v.literal('pause'), isPaused: v.boolean() }),
    v.object({ type: v.literal('time'), seconds: v.nullable(whole(1, MAX_SECONDS)) }),
    v.object({ type: v.literal('count') }),
    v.object({ type: v.literal('withdraw') }),
  ]),
  attend: v.object({ code: text, pass: v.optional(text), game: v.optional(idSchema) }),
  sit: v.object({
    game: idSchema,
    key,
    seats: v.pipe(v.array(v.picklist([0, 1])), v.maxLength(2)),
    mayTake: v.optional(v.boolean()),
  }),
  report: v.object({
    game: idSchema,
    key,
    revision: whole(0, Number.MAX_SAFE_INTEGER),
    from: whole(0, MAX_MOVES),
    log: v.pipe(v.array(battlesActionSchema), v.maxLength(MAX_MOVES)),
  }),
};

export type ClassMessageName = keyof typeof CLASS_MESSAGES;
export type ClassMessage<Name extends ClassMessageName> = v.InferOutput<(typeof CLASS_MESSAGES)[Name]>;

/** The orders, with the server's clock to read them by. */
export interface OrdersNotice {
  readonly orders: Orders;
  readonly now: number;
}

export interface ClassAnswers {
  'open-class': { code: string; hostKey: string };
  teach: OrdersNotice;
  order: OrdersNotice;
  attend: OrdersNotice & { pass: string; isTeacher: boolean };
  sit: object;
  report: { revision: number };
}

export interface ClassNotices {
  orders: OrdersNotice;
  /** For the teacher. `changedAt` is the time of the game's last change. */
  table: { game: string; snapshot: RoomSnapshot; changedAt: number };
}

/** Gives the failure `lost` when no answer comes. */
export type ClassRequest = <Name extends ClassMessageName>(
  name: Name,
  body: ClassMessage<Name>,
) => Promise<ClassAnswers[Name] | Failure>;

/** Each table's game is a room. Nobody can type its code, and only a key leads in. */
export const tableRoom = (code: string, game: string): string => `${code}/${game}`;
