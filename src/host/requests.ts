import * as v from 'valibot';

/** What a seat may ask of the table in any game, besides the game's own intents. */
export const requestSchema = v.variant('type', [
  v.object({ type: v.picklist(['undo', 'redo', 'delegate']) }),
  /** `isFresh` asks for a new map, in a game that has one. */
  v.object({ type: v.literal('rematch'), isFresh: v.optional(v.boolean()) }),
  /** To the open proposal. A no from the seat that made it withdraws it. */
  v.object({ type: v.literal('answer'), agrees: v.boolean() }),
]);

export type Request = v.InferOutput<typeof requestSchema>;

const TYPES: readonly unknown[] = [
  'undo',
  'redo',
  'delegate',
  'rematch',
  'answer',
] satisfies Request['type'][];

/** By its type alone, which is enough for an intent that has been parsed, and to choose the schema for one that has not. */
export const isRequest = (intent: unknown): intent is Request =>
  TYPES.includes((intent as { type?: unknown } | null | undefined)?.type);
