import * as v from 'valibot';
import { idSchema, whole } from '../base/schema';
import type { HouseRules } from '../game/battles/house-rules';
import { MAX_ROUNDS, type LessonTag } from '../game/battles/lesson';
import { houseRulesSchema, lessonTagSchema } from '../game/battles/schema';
import { classicSetup } from '../game/battles/setup';
import type { BattlesSetup } from '../game/battles/state';
import { MAX_CLOCK, UNDO_POLICIES, type UndoPolicy } from '../game/match/table';
import { ATLAS_NAMES, namedMap, TEACHING_NAMES } from '../geometry/gallery';
import { randomMap } from '../geometry/generate/random-map';
import { EMPTY_MAP, MAX_COUNTRIES, type SheetMap } from '../geometry/map';
import { mapSchema } from '../geometry/map-schema';
import { checksum } from './checksum';
import { envelope, parseDocument, type Parsed } from './format';

/** A map by its name or seed where it has one, so that a lesson's QR code stays coarse enough to scan across a room. */
export type LessonMap =
  | { readonly type: 'drawn'; readonly countries: number }
  | { readonly type: 'random'; readonly countries: number; readonly seed: number }
  | { readonly type: 'named'; readonly name: string }
  | { readonly type: 'own'; readonly map: SheetMap };

/** What a teacher settles for every table. There are always two sides; a team shares a pencil. */
export interface Lesson {
  readonly map: LessonMap;
  readonly rules: HouseRules;
  readonly undo: UndoPolicy;
  readonly hints: boolean;
  readonly clock: number | null;
  readonly sums: boolean;
  readonly gentle: boolean;
}

/** What a lesson's link carries. */
export interface Invitation extends Pick<LessonTag, 'group' | 'round' | 'redraws'> {
  readonly lesson: Lesson;
}

const countries = whole(1, MAX_COUNTRIES);

export const lessonSchema = v.object({
  map: v.variant('type', [
    v.object({ type: v.literal('drawn'), countries }),
    v.object({ type: v.literal('random'), countries, seed: whole(0, 2 ** 31) }),
    v.object({ type: v.literal('named'), name: v.picklist([...ATLAS_NAMES, ...TEACHING_NAMES]) }),
    v.object({
      type: v.literal('own'),
      map: v.pipe(
        mapSchema,
        v.check((map) => map.countries.length > 0),
      ),
    }),
  ]),
  rules: v.pipe(
    houseRulesSchema,
    v.check(({ armies }) => typeof armies === 'number' || armies.length === 2),
  ),
  undo: v.picklist(UNDO_POLICIES),
  hints: v.boolean(),
  clock: v.nullable(whole(1, MAX_CLOCK)),
  sums: v.boolean(),
  gentle: v.boolean(),
});

const invitationSchema = v.object({
  lesson: lessonSchema,
  group: v.nullable(idSchema),
  round: whole(1, MAX_ROUNDS),
  redraws: lessonTagSchema.entries.redraws,
});

export function makeInvitation({ lesson, group, round, redraws }: Invitation): object {
  return envelope('lesson', { lesson, group, round, ...(redraws && { redraws }) });
}

export function parseInvitation(data: unknown): Parsed<Invitation> {
  return parseDocument('lesson', invitationSchema, data);
}

export const CHOICE_KEY = 'paper-battles-lesson-choice';

/** The lesson on the teachers' page, as it stands before it is handed out. */
export interface LessonChoice {
  readonly lesson: Lesson;
  /** The teacher typed the armies, so they do not follow the map. */
  readonly hasOwnArmies: boolean;
}

export function makeChoice({ lesson, hasOwnArmies }: LessonChoice): object {
  return envelope('lesson-choice', { lesson, hasOwnArmies });
}

export function parseChoice(data: unknown): Parsed<LessonChoice> {
  return parseDocument('lesson-choice', v.object({ lesson: lessonSchema, hasOwnArmies: v.boolean() }), data);
}

/** An id is a digest of the whole map, which is too much work for every render. */
const ids = new WeakMap<Lesson, string>();

/** The same on every device. The schema puts the fields in one order. */
export function lessonId(lesson: Lesson): string {
  if (!ids.has(lesson)) ids.set(lesson, checksum(JSON.stringify(v.parse(lessonSchema, lesson))));
  return ids.get(lesson)!;
}

/** What a game's tag says of its lesson. */
export function tagOf(lesson: Lesson): Pick<LessonTag, 'lesson' | 'sums' | 'gentle'> {
  return { lesson: lessonId(lesson), sums: lesson.sums, gentle: lesson.gentle };
}

/** What is on the sheet at the start. */
export async function lessonMap(map: LessonMap): Promise<SheetMap> {
  if (map.type === 'random') return randomMap(map.countries, map.seed);
  if (map.type === 'named') return (await namedMap(map.name))!;
  return map.type === 'own' ? map.map : EMPTY_MAP;
}

/** Side 0 is Red and goes first; side 1 is Blue. */
export async function lessonSetup({ map: source, rules, undo, hints, clock }: Lesson): Promise<BattlesSetup> {
  const map = await lessonMap(source);
  const table = { ...classicSetup().table, undo, hints, clock };
  return { table, rules, map, countries: source.type === 'drawn' ? source.countries : map.countries.length };
}
