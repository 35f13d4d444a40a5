import * as v from 'valibot';
import { whole } from '../base/schema';
import { MAX_COUNTRIES, SHEET } from './map';

export const MAX_PLACE_NAME_LENGTH = 200;

const upTo = (most: number): v.GenericSchema<number> => v.pipe(v.number(), v.minValue(0), v.maxValue(most));

const point = v.strictTuple([upTo(SHEET.width), upTo(SHEET.height)]);
const ring = v.pipe(v.array(point), v.minLength(4));
const polygon = v.pipe(v.array(ring), v.minLength(1));

export const countryIndex = whole(0, MAX_COUNTRIES - 1);
export const pairSchema = v.strictTuple([countryIndex, countryIndex]);
export const placeNameSchema = v.pipe(v.string(), v.maxLength(MAX_PLACE_NAME_LENGTH));

export const countrySchema = v.object({
  polygons: v.pipe(v.array(polygon), v.minLength(1)),
  centre: point,
  radius: upTo(SHEET.height),
  name: v.optional(placeNameSchema),
  isOwnName: v.optional(v.boolean()),
});

const pairs = v.pipe(v.array(pairSchema), v.maxLength((MAX_COUNTRIES * (MAX_COUNTRIES - 1)) / 2));

export const mapSchema = v.pipe(
  v.object({
    countries: v.pipe(v.array(countrySchema), v.maxLength(MAX_COUNTRIES)),
    borders: pairs,
    seaLanes: pairs,
    letters: v.optional(v.array(countryIndex)),
    isReal: v.optional(v.boolean()),
  }),
  v.check(
    ({ countries, letters }) =>
      !letters || (letters.length === countries.length && new Set(letters).size === letters.length),
  ),
  v.check(({ countries, borders, seaLanes }) =>
    [...borders, ...seaLanes].every(([a, b]) => a !== b && Math.max(a, b) < countries.length),
  ),
);
