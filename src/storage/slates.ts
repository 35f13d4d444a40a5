import * as v from 'valibot';
import { whole } from '../base/schema';
import type { Slate } from '../classroom/slate';
import { MAX_MOVES } from '../game/match/match';
import { seatIndex } from '../game/match/table-schema';
import { envelope, parseDocument } from './format';

export const SLATES_KEY = 'paper-battles-slates';

/** Only a game under way needs its slate. */
const GAMES_KEPT = 12;

/** The slates of the games last played on this device, the latest first. */
export interface Slates {
  readonly games: readonly { readonly game: string; readonly slate: Slate }[];
}

const move = whole(0, MAX_MOVES);
const answeredSchema = v.object({
  seat: seatIndex,
  turn: move,
  sum: v.string(),
  mistakes: whole(0, Number.MAX_SAFE_INTEGER),
  isRight: v.boolean(),
  carriedBy: v.nullable(move),
  isOnlyTold: v.optional(v.boolean()),
});
const slatesSchema = v.object({
  games: v.array(v.object({ game: v.string(), slate: v.array(answeredSchema) })),
});

export const makeSlates = ({ games }: Slates): object => envelope('slates', { games });

export function parseSlates(data: unknown): Slates {
  const slates = parseDocument('slates', slatesSchema, data);
  return slates.ok ? slates.value : { games: [] };
}

export function slateOf({ games }: Slates, game: string): Slate {
  return games.find((each) => each.game === game)?.slate ?? [];
}

export function withSlate({ games }: Slates, game: string, slate: Slate): Slates {
  return { games: [{ game, slate }, ...games.filter((each) => each.game !== game)].slice(0, GAMES_KEPT) };
}
