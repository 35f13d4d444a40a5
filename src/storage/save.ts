import * as v from 'valibot';
import { sameJson } from '../base/json';
import { accept, refuse } from '../base/outcome';
import { idSchema } from '../base/schema';
import { MAX_MOVES, replay, rewound, stateOf } from '../game/match/match';
import { MAX_SEATS } from '../game/match/table';
import { seatIndex } from '../game/match/table-schema';
import type { Definition, GameTypes, MatchOf } from '../host/definition';
import { damaged, envelope, parseDocument, titleSchema, type Parsed } from './format';

export interface Saved<G extends GameTypes = GameTypes> {
  /** Empty for a game that has not been named. */
  readonly title: string;
  readonly match: MatchOf<G>;
  /** The same in every copy of a game, however far it has got. Release 1 wrote none. */
  readonly uid?: string;
  /** In a game by post, the seats of whoever holds this copy. */
  readonly postSeats?: readonly number[];
}

/** Every game is saved as its set-up, its log and a snapshot. */
export function makeSave<G extends GameTypes>(
  definition: Definition<G>,
  { title, match, uid, postSeats }: Saved<G>,
): object {
  const { setup, log, undone } = match;
  return envelope(definition.kind, {
    title,
    ...(uid && { uid }),
    ...(postSeats && { postSeats }),
    setup,
    log,
    undone,
    snapshot: definition.summarise(stateOf(match)),
  });
}

/** Replays the log, which must arrive at the snapshot. */
export function parseSave<G extends GameTypes>(
  definition: Definition<G>,
  document: unknown,
): Parsed<Saved<G>> {
  const { kind, rules, schemas } = definition;
  if (definition.isNewer?.((document as { setup?: unknown } | null)?.setup)) return refuse('newer');
  const actions = v.pipe(v.array(schemas.action), v.maxLength(MAX_MOVES));
  const schema = v.object({
    title: titleSchema,
    uid: v.optional(idSchema),
    postSeats: v.optional(v.pipe(v.array(seatIndex), v.maxLength(MAX_SEATS))),
    setup: schemas.setup,
    log: actions,
    undone: actions,
    snapshot: v.unknown(),
  });
  const save = parseDocument(kind, schema, document);
  if (!save.ok) return save;
  const { setup, log, undone, snapshot, ...about } = save.value;
  const replayed = replay(rules, setup as G['setup'], [...log, ...undone]);
  if (!replayed.ok) {
    const { move } = replayed;
    return damaged(move < log.length ? `log.${move}` : `undone.${move - log.length}`);
  }
  const match = rewound(replayed.value, log.length);
  return sameJson(snapshot, definition.summarise(stateOf(match)))
    ? accept({ ...about, match })
    : damaged('snapshot');
}
