import * as v from 'valibot';
import { accept, refuse } from '../base/outcome';
import { replay, rewound, stateOf, type Game, type Match } from '../game/match/match';
import { damaged, envelope, parseDocument, sameJson, titleSchema, type Parsed } from './format';

/** A game of Battles on 200 countries has about 600. */
export const MAX_MOVES = 5_000;

export interface Saved<Played> {
  /** Empty for a game that has not been named. */
  readonly title: string;
  readonly match: Played;
}

/** How one game is written down and read back. Its `kind` is also its route. */
export interface SaveFormat<Played> {
  readonly kind: string;
  make(saved: Saved<Played>): object;
  parse(document: unknown): Parsed<Saved<Played>>;
}

interface Parts<Setup, State, Action> {
  readonly kind: string;
  readonly game: Game<Setup, State, Action, string, unknown>;
  readonly setup: v.GenericSchema<unknown, Setup>;
  readonly action: v.GenericSchema<unknown, Action>;
  /** Where the game stands, in a form that does not change when the rules' own state does. */
  snapshot(state: State): unknown;
  isNewer?(setup: unknown): boolean;
}

/** Every game is saved as its set-up, its log and a snapshot. Reading replays the log, which must arrive at the snapshot. */
export function saveFormat<Setup, State, Action>(
  parts: Parts<Setup, State, Action>,
): SaveFormat<Match<Setup, State, Action>> {
  const { kind, game, snapshot } = parts;
  const actions = v.pipe(v.array(parts.action), v.maxLength(MAX_MOVES));
  const schema = v.object({
    title: titleSchema,
    setup: parts.setup,
    log: actions,
    undone: actions,
    snapshot: v.unknown(),
  });
  return {
    kind,
    make({ title, match }) {
      const { setup, log, undone } = match;
      return envelope(kind, { title, setup, log, undone, snapshot: snapshot(stateOf(match)) });
    },
    parse(document) {
      if (parts.isNewer?.((document as { setup?: unknown } | null)?.setup)) return refuse('newer');
      const save = parseDocument(kind, schema, document);
      if (!save.ok) return save;
      const { title, setup, log, undone } = save.value;
      const replayed = replay(game, setup as Setup, [...log, ...undone]);
      if (!replayed.ok) {
        const { move } = replayed;
        return damaged(move < log.length ? `log.${move}` : `undone.${move - log.length}`);
      }
      const match = rewound(replayed.value, log.length);
      return sameJson(save.value.snapshot, snapshot(stateOf(match)))
        ? accept({ title, match })
        : damaged('snapshot');
    },
  };
}
