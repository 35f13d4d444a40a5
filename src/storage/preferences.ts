import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../game/match/table';

/** Side by side, face to face across a tablet, or round a table screen. */
export const SEATINGS = ['together', 'facing', 'round'] as const;
export type Seating = (typeof SEATINGS)[number];

/** Each falls back by itself, so one that is missing or spoilt does not reset the others. */
const preferencesSchema = v.object({
  /** Null to follow the browser. */
  language: v.fallback(v.nullable(v.string()), null),
  /** What the player last called themselves in a room. */
  name: v.fallback(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)), ''),
  seating: v.fallback(v.picklist(SEATINGS), 'together'),
  /** The edge at which each seat is, once somebody has changed it. */
  moved: v.fallback(
    v.optional(
      v.object({
        company: v.string(),
        edges: v.array(v.nullable(v.picklist<readonly number[]>([0, 1, 2, 3]))),
      }),
    ),
    undefined,
  ),
  isMuted: v.fallback(v.boolean(), false),
  showsList: v.fallback(v.boolean(), false),
  showsDanger: v.fallback(v.boolean(), false),
  showsGraph: v.fallback(v.boolean(), false),
  /** Until a first game of Powers has been finished. */
  explainsPowers: v.fallback(v.boolean(), true),
});

/** How this device likes things. None of it changes a game. */
export type Preferences = v.InferOutput<typeof preferencesSchema>;

export function parsePreferences(data: unknown): Preferences {
  return v.parse(preferencesSchema, typeof data === 'object' && data !== null ? data : {});
}
