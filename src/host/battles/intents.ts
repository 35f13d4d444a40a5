import * as v from 'valibot';
import { sumsSchema } from '../../game/battles/schema';
import { MAX_COUNTRIES } from '../../geometry/map';
import { placeNameSchema } from '../../geometry/map-schema';

const finite = v.pipe(v.number(), v.finite());
const between = v.pipe(v.strictTuple([finite, finite]), v.readonly());

/** Only the shape. Numbers out of range are left to the rules and the drawing, whose refusals say more. */
export const battlesIntentSchema = v.variant('type', [
  v.object({
    type: v.literal('draw'),
    stroke: v.pipe(v.array(v.pipe(v.tuple([finite, finite]), v.readonly())), v.readonly()),
    /** 1 with the whole sheet on a tablet. A finger's error shrinks as it grows. */
    zoom: v.optional(finite),
  }),
  v.object({ type: v.picklist(['draw-for-me', 'stop-drawing', 'draw-more', 'count-now']) }),
  v.object({ type: v.literal('lane'), between }),
  v.object({ type: v.literal('merge'), between }),
  v.object({ type: v.literal('rub-out'), country: finite }),
  v.object({ type: v.literal('name'), country: finite, name: v.pipe(placeNameSchema, v.trim()) }),
  v.object({ type: v.literal('occupy'), country: finite, armies: finite, sums: sumsSchema }),
  v.object({
    type: v.literal('attack'),
    target: finite,
    attackers: v.pipe(v.array(finite), v.maxLength(MAX_COUNTRIES), v.readonly()),
    sums: sumsSchema,
  }),
  v.object({ type: v.literal('resign'), seat: v.optional(finite) }),
]);

export type BattlesIntent = v.InferOutput<typeof battlesIntentSchema>;
