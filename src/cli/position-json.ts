import type { Move } from '../ai/battles/solution';
import { parsePosition, type LegalPosition } from '../game/battles/position';
import type { PositionRefusal } from '../game/battles/written-position';
import { MAX_SEATS } from '../game/match/table';
import { MAX_COUNTRIES } from '../geometry/map';
import { BadInput } from './failure';
import { answerLines } from './input/json-lines';
import { PositionSchema } from './position-schema';

export type MoveJson =
  | { readonly occupy: string; readonly armies: number }
  | { readonly attack: string }
  | { readonly pass: true };

const REASONS: Record<PositionRefusal, (subject: string) => string> = {
  'no-countries': () => 'The position has no countries.',
  'too-many-countries': (count) =>
    `The position has ${count} countries, and a map holds at most ${MAX_COUNTRIES}.`,
  'unknown-country': (label) => `A border or sea lane names ${label}, which is not among the countries.`,
  'self-border': (label) => `A border or sea lane joins ${label} to itself.`,
  'crushed-too-early': (label) => `Country ${label} is crushed, but the phase is "occupy".`,
  'missing-reserves': () => 'The phase "occupy" needs reserves, such as "reserves":[70,50].',
  'missing-player': (label) => `Country ${label} needs a "player", since its side has several.`,
  'too-many-players': (count) => `The position has ${count} players, and a game seats at most ${MAX_SEATS}.`,
  'too-few-reserves': (side) => `The reserves of side ${side} need a number for each of its players.`,
};

export function makeMoveJson(move: Move | null, labels: readonly string[]): MoveJson {
  if (!move) return { pass: true };
  return move.type === 'attack'
    ? { attack: labels[move.target]! }
    : { occupy: labels[move.country]!, armies: move.armies };
}

/** Answers each position of a JSON Lines file, and each line that is not a position with an error. */
export function answerPositions(file: string, answer: (position: LegalPosition) => object): Promise<void> {
  return answerLines(file, PositionSchema, (written) => {
    const position = parsePosition(written);
    if (!position.ok)
      throw new BadInput(position.code, REASONS[position.code](JSON.stringify(position.subject)));
    return answer(position.value);
  });
}
