import * as v from 'valibot';
import { isDay, type Day } from '../base/days';
import { idSchema } from '../base/schema';
import { PLACES, RESULTS } from '../game/battles/ladder';
import { LEVELS, MAX_NAME_LENGTH } from '../game/match/table';
import { envelope, parseDocument } from './format';

/** Where this device keeps the days whose puzzles were solved, and its games against the computer. */
export const DAYS_KEY = 'paper-battles-days';
export const LADDER_KEY = 'paper-battles-ladder';

/** One spoilt entry costs only itself. */
const soundOnes = <Entry>(entry: v.GenericSchema<unknown, Entry>): v.GenericSchema<unknown, Entry[]> =>
  v.pipe(
    v.array(v.fallback(v.nullable(entry), null)),
    v.transform((entries) => entries.filter((each) => each !== null)),
  );

export interface Days {
  readonly solved: readonly Day[];
}

const daysSchema = v.object({ solved: soundOnes(v.pipe(v.string(), v.check(isDay))) });

export const makeDays = ({ solved }: Days): object =>
  envelope('puzzle-days', { solved: [...new Set(solved)].sort() });

export function parseDays(data: unknown): Days {
  const days = parseDocument('puzzle-days', daysSchema, data);
  return days.ok ? days.value : { solved: [] };
}

export const joinDays = (backedUp: unknown, here: unknown): object =>
  makeDays({ solved: [here, backedUp].flatMap((each) => parseDays(each).solved) });

const ladderSchema = v.object({
  begun: v.fallback(soundOnes(idSchema), []),
  climbs: soundOnes(
    v.object({
      uid: idSchema,
      level: v.picklist(LEVELS),
      place: v.picklist(PLACES),
      result: v.picklist(RESULTS),
    }),
  ),
  fairStart: v.fallback(v.boolean(), false),
  /** What the person last called themselves against the computer. */
  name: v.fallback(v.optional(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH))), undefined),
});

/** Games go by their `uid`, which every copy shares, so that none counts twice. `begun` have no result yet. */
export type Ladder = v.InferOutput<typeof ladderSchema>;

export const makeLadder = ({ begun, climbs, fairStart, name }: Ladder): object =>
  envelope('ladder', { begun, climbs, fairStart, name });

export function parseLadder(data: unknown): Ladder {
  const ladder = parseDocument('ladder', ladderSchema, data);
  return ladder.ok ? ladder.value : { begun: [], climbs: [], fairStart: false };
}

/** Where both have a result for one game, this device's stands. */
export function joinLadders(backedUp: unknown, here: unknown): object {
  const [theirs, ours] = [parseLadder(backedUp), parseLadder(here)];
  const climbs = new Map([...theirs.climbs, ...ours.climbs].map((climb) => [climb.uid, climb]));
  return makeLadder({
    begun: [...new Set([...theirs.begun, ...ours.begun])].filter((uid) => !climbs.has(uid)),
    climbs: [...climbs.values()],
    fairStart: (here ? ours : theirs).fairStart,
    name: ours.name ?? theirs.name,
  });
}
