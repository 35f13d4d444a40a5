import * as v from 'valibot';
import { whole } from '../../base/schema';
import { seedSchema } from '../match/chance';
import { tableSchema } from '../match/table-schema';
import { faceOf, HELPED, LAST_CARD, type Card } from './cards';
import { EDITIONS, NEWEST_EDITION } from './editions';
import { moneyIn } from './holdings';
import { DIFFICULTIES } from './nations';
import {
  ATTACKER_LOSSES,
  MAX_PLAYERS,
  STARTING_REGIONS,
  type PowersAction,
  type PowersSetup,
  type PowersState,
} from './state';

const amount = whole(0, Number.MAX_SAFE_INTEGER);
const card = whole(0, LAST_CARD);

const setups = EDITIONS.map((edition) =>
  v.object({
    edition: v.literal(edition.number),
    table: v.pipe(
      tableSchema,
      v.check(({ seats }) => seats.length <= MAX_PLAYERS && seats.every(({ side }, seat) => side === seat)),
    ),
    nations: v.pipe(
      v.array(v.picklist([...edition.nations.keys()])),
      v.check((nations) => new Set(nations).size === nations.length),
    ),
    difficulty: v.picklist(DIFFICULTIES),
    rules: v.object({ attackerLoses: v.picklist(ATTACKER_LOSSES), defenderLosesBuilding: v.boolean() }),
    seed: seedSchema,
    points: v.array(amount),
  }),
);

export const powersSetupSchema: v.GenericSchema<unknown, PowersSetup> = v.pipe(
  v.variant('edition', setups),
  v.forward(
    v.check(({ table, nations }) => nations.length === table.seats.length),
    ['nations'],
  ),
  v.forward(
    v.check(({ table, points }) => points.length === table.seats.length),
    ['points'],
  ),
);

/** Only the shape: the replay refuses a face or a region that is not in the game. */
export const powersActionSchema: v.GenericSchema<unknown, PowersAction> = v.variant('type', [
  v.object({
    type: v.literal('regions'),
    regions: v.pipe(v.array(v.string()), v.maxLength(STARTING_REGIONS)),
  }),
  v.object({ type: v.picklist(['income', 'draw', 'pass']) }),
  v.object({ type: v.literal('place'), card, region: v.string() }),
  v.object({ type: v.literal('buy'), face: v.string(), region: v.string(), payment: v.array(amount) }),
  v.object({ type: v.literal('attack'), region: v.string() }),
  v.object({
    type: v.literal('action'),
    card,
    helps: v.optional(v.picklist(HELPED)),
    target: v.optional(whole(0, MAX_PLAYERS - 1)),
    region: v.optional(v.string()),
  }),
  v.object({ type: v.literal('spoils'), shares: v.array(amount) }),
]);

/** Cards are named by their faces, so a game that replays to other cards is noticed. */
export function powersSnapshot({ turn, stage, mover, winners, players }: PowersState): unknown {
  const faces = (cards: readonly Card[]): string[] => cards.map((each) => faceOf(each).id);
  return {
    turn,
    stage,
    toMove: stage === 'over' ? null : mover,
    winners,
    players: players.map(({ goals, hand, regions }) => ({
      goals: goals.map(({ kind, least }) => [kind, least]),
      hand: faces(hand),
      regions: regions.map((region) => [
        region.id,
        moneyIn(region),
        faces([...region.units, ...region.buildings]),
      ]),
    })),
  };
}

/** True for a set-up from a newer release, with cards that this one lacks. Such a save is not damaged. */
export function isOfLaterEdition(setup: unknown): boolean {
  return v.is(v.object({ edition: whole(NEWEST_EDITION.number + 1, Number.MAX_SAFE_INTEGER) }), setup);
}
