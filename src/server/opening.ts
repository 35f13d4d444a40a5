import { setImmediate } from 'node:timers/promises';
import * as v from 'valibot';
import { accepted } from '../base/outcome';
import { replay } from '../game/match/match';
import type { Definition, GameTypes, MatchOf, Tools } from '../host/definition';
import { progressAfter, progressAt, type HostEvent, type Members, type Progress } from '../host/events';
import { DEFINITIONS, type GameKind } from '../host/games';
import type { Message } from '../host/room/protocol';
import { makeSave, parseSave } from '../storage/save';
import { Refused } from './refusal';

/** Events that are replayed before other rooms get a turn. */
const AT_A_STRETCH = 200;

/** Revision 0 of a room. The game is a save, so it is migrated as any save is. */
export interface Opening {
  readonly type: 'open';
  readonly at: number;
  readonly save: object;
  readonly hostKey: string;
}

export function parsed<Output>(
  schema: v.GenericSchema<unknown, Output>,
  data: unknown,
  name: string,
): Output {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  throw new Refused(
    'malformed',
    path ? `"${path}" of ${name} is missing or not valid.` : `The body of ${name} is not valid.`,
  );
}

/** The match that a `create` asks for. Its chance always comes from the server. */
async function matchFor(
  definition: Definition,
  order: Message<'create'>,
  tools: Tools<GameTypes>,
): Promise<MatchOf<GameTypes>> {
  const { schemas, rules, mayBring = () => false } = definition;
  const setup =
    order.setup === undefined
      ? await definition.classic(order, tools)
      : parsed(schemas.setup, order.setup, 'the set-up');
  if (setup?.table.seats.length !== order.players)
    throw new Refused('malformed', `This game cannot be played by ${order.players}.`);
  if (setup.table.seats.every(({ computer }) => computer)) throw new Refused('last-person');
  const log = parsed(v.array(schemas.action), order.log ?? [], 'the log');
  const match =
    log.every(mayBring) &&
    replay(rules, 'seed' in setup ? { ...setup, ...{ seed: tools.deal() } } : setup, log);
  if (!match || !match.ok) throw new Refused('malformed', 'A room cannot be opened with that log.');
  return match.value;
}

export async function openingFor(
  definition: Definition,
  order: Message<'create'>,
  tools: Tools<GameTypes>,
  stamp: Pick<Opening, 'at' | 'hostKey'>,
): Promise<Opening> {
  const match = await matchFor(definition, order, tools);
  return { type: 'open', save: makeSave(definition, { title: '', match }), ...stamp };
}

/** A schema builds each point of a map in an array with room to grow, which triples a room's memory. */
const compact = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** Replays a room's events, and stops early at the end of the game that came after so many rematches. */
export async function replayRoom(
  [opening, ...events]: readonly unknown[],
  lastRematch = Infinity,
): Promise<{ definition: Definition; progress: Progress }> {
  const { at, save, hostKey } = opening as Opening;
  const definition: Definition = await DEFINITIONS[(save as { kind: GameKind }).kind]();
  const saved = accepted(parseSave(definition, save)).match;
  const match = { ...saved, setup: compact(saved.setup), log: compact(saved.log) };
  const members: Members = { keys: match.setup.table.seats.map(() => null), hostKey, isClosed: false };
  let progress = progressAt(definition, match, 0, at, { members });
  for (const event of events as HostEvent[]) {
    if (event.type === 'rematch' && progress.rematches === lastRematch) break;
    // The schema fills in whatever a later release has added to a set-up.
    const read =
      event.type === 'rematch'
        ? { ...event, setup: compact(v.parse(definition.schemas.setup, event.setup)) }
        : event;
    progress = accepted(progressAfter(definition, progress, read));
    if (progress.revision % AT_A_STRETCH === 0) await setImmediate();
  }
  return { definition, progress };
}
