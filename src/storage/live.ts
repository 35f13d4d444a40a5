import * as v from 'valibot';
import { envelope, parseDocument } from './format';

/** In localStorage, like the keys of rooms. */
export const LIVE_KEY = 'paper-battles-live';

const list = <Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<unknown, readonly v.InferOutput<Item>[]> => v.array(item);

const liveSchema = v.object({
  /** By the id of the class, or under "open" for a lesson without one. */
  taught: v.record(
    v.string(),
    v.object({
      code: v.string(),
      hostKey: v.string(),
      games: list(v.string()),
      settled: list(v.string()),
      dropped: v.optional(list(v.string())),
      takenBack: v.optional(v.number()),
    }),
  ),
  /** The round of the lesson without a class. */
  open: v.nullable(
    v.object({ round: v.number(), lesson: v.string(), tables: v.number(), since: v.number() }),
  ),
  /** The lesson that this device was last in as a pupil's, and the tab that has it. */
  attended: v.nullable(
    v.object({
      code: v.string(),
      key: v.string(),
      pass: v.optional(v.string()),
      tab: v.string(),
      place: v.nullable(
        v.object({
          game: v.string(),
          round: v.number(),
          since: v.number(),
          table: v.number(),
          seats: list(v.picklist([0, 1])),
          owners: list(v.number()),
        }),
      ),
    }),
  ),
});

/** What lets this device back into its live lessons. */
export type LiveTickets = v.InferOutput<typeof liveSchema>;

export function parseLive(data: unknown): LiveTickets {
  const read = parseDocument('live', liveSchema, data);
  return read.ok ? read.value : { taught: {}, open: null, attended: null };
}

export const makeLive = (tickets: LiveTickets): object => envelope('live', tickets);
