import * as v from 'valibot';
import { idSchema, whole } from '../../base/schema';
import { MAX_COUNTRIES } from '../../geometry/map';
import {
  countryIndex,
  countrySchema,
  mapSchema,
  pairSchema,
  placeNameSchema,
} from '../../geometry/map-schema';
import { seatIndex, tableSchema } from '../match/table-schema';
import { ENDINGS, FIRST_ATTACKS, MAX_ARMIES, TEAM_ARMIES, TIE_BREAKS } from './house-rules';
import { MAX_ROUNDS, MAX_TABLES } from './lesson';
import { moverOf, type BattlesAction, type BattlesSetup, type BattlesState } from './state';

const armies = whole(1, MAX_ARMIES);
const countryList = v.pipe(v.array(countryIndex), v.maxLength(MAX_COUNTRIES));
const joins = { neighbours: countryList, lanes: v.optional(countryList) };

export const houseRulesSchema = v.object({
  armies: v.union([armies, v.array(armies)]),
  ending: v.picklist(ENDINGS),
  firstAttack: v.picklist(FIRST_ATTACKS),
  tieBreak: v.picklist(TIE_BREAKS),
  alliesCombine: v.boolean(),
  teamArmies: v.picklist(TEAM_ARMIES),
  seaLanes: v.boolean(),
  // No defaults, since a lesson's id is a digest of its rules as they were stored.
  dividing: v.optional(v.boolean()),
  fairStart: v.optional(v.boolean()),
});

const MAX_SUMS = 10_000;
export const sumsSchema = v.optional(
  v.pipe(v.strictTuple([whole(0, MAX_SUMS), whole(0, MAX_SUMS)]), v.readonly()),
);

export const lessonTagSchema = v.object({
  lesson: idSchema,
  group: v.nullable(idSchema),
  round: whole(1, MAX_ROUNDS),
  table: whole(1, MAX_TABLES),
  game: idSchema,
  sums: v.boolean(),
  gentle: v.boolean(),
  isPractice: v.optional(v.boolean()),
  redraws: v.optional(whole(1, Number.MAX_SAFE_INTEGER)),
});

export const battlesSetupSchema: v.GenericSchema<unknown, BattlesSetup> = v.pipe(
  v.object({
    table: tableSchema,
    rules: houseRulesSchema,
    countries: whole(1, MAX_COUNTRIES),
    newMapCountries: v.optional(whole(1, MAX_COUNTRIES)),
    map: mapSchema,
    mapName: v.optional(placeNameSchema),
    lesson: v.optional(lessonTagSchema),
  }),
  v.check(
    ({ table, rules }) => typeof rules.armies === 'number' || rules.armies.length === table.seats.length,
  ),
);

export const battlesActionSchema: v.GenericSchema<unknown, BattlesAction> = v.variant('type', [
  v.object({
    type: v.literal('draw'),
    country: countrySchema,
    ...joins,
    cut: v.optional(v.object({ from: countryIndex, rest: countrySchema, ...joins })),
  }),
  v.object({
    type: v.literal('merge'),
    kept: countryIndex,
    gone: countryIndex,
    country: countrySchema,
    neighbours: countryList,
  }),
  v.object({ type: v.literal('rub-out'), country: countryIndex }),
  v.object({ type: v.literal('name'), country: countryIndex, name: placeNameSchema }),
  v.object({ type: v.literal('lane'), between: pairSchema }),
  v.object({ type: v.literal('stop-drawing') }),
  v.object({ type: v.literal('draw-more') }),
  v.object({ type: v.literal('occupy'), country: countryIndex, armies: v.number(), sums: sumsSchema }),
  v.object({ type: v.literal('attack'), target: countryIndex, attackers: countryList, sums: sumsSchema }),
  v.object({ type: v.literal('resign'), seat: seatIndex }),
  v.object({ type: v.literal('count-now') }),
]);

/** Where the game stands, in a form that does not change when the rules' own state does. */
export function battlesSnapshot(state: BattlesState): object {
  return {
    phase: state.phase,
    toMove: state.phase === 'count' ? null : moverOf(state),
    reserves: state.reserves,
    holdings: state.holdings.map((held) => held && [held.seat, held.armies, held.crushedBy]),
  };
}
