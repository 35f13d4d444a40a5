import * as v from 'valibot';
import { isObject, type JsonObject } from '../base/json';
import {
  CLASSIC_RULES,
  ENDINGS,
  FIRST_ATTACKS,
  MAX_ARMIES,
  TEAM_ARMIES,
  TIE_BREAKS,
} from '../game/battles/house-rules';
import type { Position } from '../game/battles/written-position';
import { formatCount, MAX_POSITION_ARMIES } from './limits';

/** Spells out the absent fields, so that each is reported with its own message rather than the object's. */
function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
  message: string,
  prepare: (given: JsonObject) => JsonObject = (given) => given,
): v.GenericSchema<JsonObject, v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const absent = Object.fromEntries(Object.keys(entries).map((key) => [key, undefined]));
  const spelt = v.transform((given: JsonObject): unknown => ({ ...absent, ...prepare(given) }));
  return v.pipe(v.custom<JsonObject>(isObject, message), spelt, v.object(entries));
}

function whole(least: number, most: number): v.GenericSchema<number> {
  const fits = (value: unknown): boolean =>
    typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
  return v.custom<number>(fits, `a whole number from ${least} to ${formatCount(most)}`);
}

function oneOf<const Values extends readonly (string | number)[]>(
  values: Values,
): v.GenericSchema<Values[number]> {
  return v.picklist(values, values.map((value) => JSON.stringify(value)).join(' or '));
}

function oneOrList(number: v.GenericSchema<number>): v.GenericSchema<number | number[]> {
  return v.lazy((given) => (Array.isArray(given) ? v.array(number) : number));
}

function two<Item>(
  item: v.GenericSchema<unknown, Item>,
  message: string,
): v.GenericSchema<unknown, [Item, Item]> {
  return v.pipe(
    v.custom<unknown>((given) => Array.isArray(given) && given.length === 2, message),
    v.tuple([item, item]),
  );
}

const Side = oneOf([0, 1]);
const Flag = v.boolean('true or false');
const Name = v.union([v.string(), v.number()], 'a name or a number');
const Label = v.pipe(v.union([v.string(), v.number()], "a country's label"), v.transform(String));
const Pairs = v.array(two(Label, 'a pair of labels, like ["A","B"]'), 'a list of pairs of labels');

const Country = fields(
  { side: Side, armies: whole(1, MAX_POSITION_ARMIES), crushed: v.nullish(Flag), player: v.nullish(Name) },
  'null or an object like {"side":0,"armies":30}',
  // A crushed country takes no part, so what was in it need not be given.
  (given) =>
    given.crushed === true ? { ...given, side: given.side ?? 0, armies: given.armies || 1 } : given,
);

/** A Map, since a label may be any text, and as a key of an object `__proto__` would be lost. */
const Countries = v.pipe(
  v.custom<JsonObject>(isObject, 'an object with a field for each label'),
  v.transform((given) => new Map<unknown, unknown>(Object.entries(given))),
  v.map(v.string(), v.nullable(Country)),
);

/** A position's map is finished and its reserves are given, so `dividing` and `fairStart` have done their work. */
const RULE_KEYS = [...Object.keys(CLASSIC_RULES), 'fairStart'];

/** Unlike other unknown fields, a misspelt rule is refused: ignoring it would solve another game. */
const Rules = v.pipe(
  v.unknown(),
  v.rawCheck(({ dataset: { value }, addIssue }) => {
    const stray = isObject(value) ? Object.keys(value).find((key) => !RULE_KEYS.includes(key)) : undefined;
    if (stray !== undefined)
      addIssue({ input: stray, message: `keyed by house rules (${RULE_KEYS.join(', ')})` });
  }),
  fields(
    {
      armies: v.nullish(oneOrList(whole(1, MAX_ARMIES)), Number(CLASSIC_RULES.armies)),
      ending: v.nullish(oneOf(ENDINGS), CLASSIC_RULES.ending),
      firstAttack: v.nullish(oneOf(FIRST_ATTACKS), CLASSIC_RULES.firstAttack),
      tieBreak: v.nullish(oneOf(TIE_BREAKS), CLASSIC_RULES.tieBreak),
      alliesCombine: v.nullish(Flag, CLASSIC_RULES.alliesCombine),
      teamArmies: v.nullish(oneOf(TEAM_ARMIES), CLASSIC_RULES.teamArmies),
      seaLanes: v.nullish(Flag, CLASSIC_RULES.seaLanes),
    },
    'an object of house rules',
  ),
);

export const PositionSchema: v.GenericSchema<unknown, Position> = fields(
  {
    countries: Countries,
    borders: Pairs,
    seaLanes: v.nullish(Pairs),
    phase: oneOf(['occupy', 'fight']),
    toMove: Side,
    reserves: v.nullish(
      two(oneOrList(whole(0, MAX_POSITION_ARMIES)), 'a reserve for each side, like [70,50]'),
    ),
    rules: v.nullish(Rules),
    firstOut: v.nullish(Side),
    nextPlayers: v.nullish(two(v.nullable(Name), 'a player or null for each side')),
  },
  'an object with countries, borders, phase and toMove',
);
