import * as v from 'valibot';

// prettier-ignore
export const TERRAINS = ['city', 'coast', 'plain', 'river', 'lake', 'island', 'forest', 'hills', 'desert', 'mountains'] as const;
// prettier-ignore
export const GOAL_KINDS = [
  'regions', 'money', 'income', 'units', 'attack', 'buildings', 'fortress', 'conquests', 'defences', 'actions',
] as const;
export const DIFFICULTIES = [1, 2, 3] as const;
export const PACKS = ['base', 'europe', 'middle-east', 'south-china-sea', 'north-africa', 'balkans'] as const;

export type Pack = (typeof PACKS)[number];
export type GoalKind = (typeof GOAL_KINDS)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];
export interface Goal {
  readonly kind: GoalKind;
  readonly least: number;
}

const positive = v.pipe(v.number(), v.integer(), v.minValue(1));
const region = v.strictObject({
  id: v.string(),
  terrain: v.picklist(TERRAINS),
  defence: positive,
  income: positive,
});
const goalCard = v.pipe(
  v.record(v.picklist(GOAL_KINDS), positive),
  v.transform((goals) => Object.entries(goals).map(([kind, least]) => ({ kind, least }) as Goal)),
  v.length(3),
);
const nation = v.strictObject({
  id: v.string(),
  regions: v.pipe(v.array(region), v.minLength(5)),
  /** For each difficulty, its scenarios. */
  goals: v.pipe(v.array(v.pipe(v.array(goalCard), v.minLength(2))), v.length(DIFFICULTIES.length)),
});
const pack = v.pipe(v.array(nation), v.length(5));
export const packsSchema = v.strictObject(v.entriesFromList(PACKS, pack));

export type Nation = v.InferOutput<typeof nation>;
export type RegionCard = v.InferOutput<typeof region>;
