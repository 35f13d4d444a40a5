import * as v from 'valibot';
import { whole } from '../../base/schema';
import { seedSchema } from '../match/chance';
import { tableSchema } from '../match/table-schema';
import { LIES } from './building';
import { COLUMNS, isPossible, ROWS } from './field';
import { isOnTable, KIT } from './pieces';
import { DECKS, type SiegeAction, type SiegeIntent, type SiegeSetup, type SiegeState } from './state';
import { landingParty } from './vikings';
import { LANES } from './volcano';

const PIECES = 2 * KIT.length + landingParty().length;

const finite = v.pipe(v.number(), v.finite());
const piece = whole(0, PIECES - 1);
const card = v.picklist(Object.values(DECKS).flat());
const placement = { column: whole(0, COLUMNS - 1), row: whole(0, ROWS - 1), lie: v.picklist(LIES) };
const castle = v.pipe(v.array(v.object({ kind: v.picklist(KIT), ...placement })), v.maxLength(KIT.length));

const pose = v.pipe(
  v.object({
    at: v.strictTuple([finite, finite, finite]),
    turn: v.strictTuple([finite, finite, finite, finite]),
  }),
  v.check((each) => isPossible(each)),
);
const moved = v.pipe(v.array(v.strictTuple([piece, pose])), v.maxLength(PIECES));

export const siegeSetupSchema: v.GenericSchema<unknown, SiegeSetup> = v.object({
  table: v.pipe(
    tableSchema,
    v.check(({ seats }) => seats.every(({ side }) => side < 2)),
  ),
  rules: v.object({
    volcano: v.boolean(),
    vikings: v.boolean(),
    crossingLoses: v.boolean(),
    hasReadyCastles: v.optional(v.boolean()),
  }),
  seed: seedSchema,
  lastCastles: v.optional(v.pipe(v.array(castle), v.length(2))),
});

const shot = v.object({ flank: v.picklist([-1, 1]), gap: finite, aim: finite, power: finite });

/** The moves that need no physics. Only the shape: the rules refuse a castle or a card that breaks them. */
const plainMoves = [
  v.object({ type: v.literal('build'), castle }),
  v.object({ type: v.picklist(['play', 'name']), card }),
  v.object({ type: v.literal('draw'), deck: v.picklist(['volcano', 'vikings']) }),
  v.object({ type: v.literal('move'), piece, to: v.object(placement) }),
  v.object({ type: v.literal('done') }),
  v.object({ type: v.literal('swap'), mine: piece, theirs: piece }),
  v.object({ type: v.literal('lane'), lane: whole(0, LANES - 1) }),
  v.object({ type: v.literal('viking'), piece }),
] as const;

export const siegeActionSchema: v.GenericSchema<unknown, SiegeAction> = v.variant('type', [
  ...plainMoves,
  v.object({ type: v.literal('shoot'), shot, moved }),
  v.object({ type: v.literal('settle'), moved }),
  v.object({ type: v.literal('resign'), side: whole(0, 1) }),
]);

export const siegeIntentSchema: v.GenericSchema<unknown, SiegeIntent> = v.variant('type', [
  ...plainMoves,
  v.object({ type: v.literal('shoot'), shot }),
  v.object({ type: v.literal('resign'), side: v.optional(whole(0, 1)) }),
]);

export function siegeSnapshot({ phase, round, turn, verdict, pieces, camps }: SiegeState): unknown {
  return {
    phase,
    round,
    side: phase === 'over' ? null : turn.side,
    verdict,
    standing: pieces.filter(isOnTable).map(({ id }) => id),
    hands: camps.map(({ hand }) => hand),
  };
}
