import * as v from 'valibot';

/** A whole number in a range, both ends included. */
export const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));
