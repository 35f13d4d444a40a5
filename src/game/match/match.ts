import { accept, type Outcome } from '../../base/outcome';

/** A game of Battles on 200 countries has about 600. */
export const MAX_MOVES = 5_000;

/** A game is a pure function from a state and an action to the next state, or a refusal. */
export interface Game<Setup, State, Action, Code extends string, View = State> {
  start(setup: Setup): State;
  play(state: State, action: Action): Outcome<State, Code>;
  /** What one seat may know. */
  viewFor(state: State, seat: number): View;
}

export interface Match<Setup, State, Action> {
  readonly setup: Setup;
  readonly log: readonly Action[];
  /** The state before each action of the log, then the present one. */
  readonly states: readonly State[];
  /** What redo would play, the next action first. */
  readonly undone: readonly Action[];
}

type Rules<Setup, State, Action, Code extends string> = Game<Setup, State, Action, Code, unknown>;

export function startMatch<Setup, State, Action>(
  game: Rules<Setup, State, Action, string>,
  setup: Setup,
): Match<Setup, State, Action> {
  return { setup, log: [], states: [game.start(setup)], undone: [] };
}

export function stateOf<State>(match: Match<unknown, State, unknown>): State {
  return match.states.at(-1)!;
}

export function playMove<Setup, State, Action, Code extends string>(
  game: Rules<Setup, State, Action, Code>,
  match: Match<Setup, State, Action>,
  action: NoInfer<Action>,
): Outcome<Match<Setup, State, Action>, Code> {
  const next = game.play(stateOf(match), action);
  if (!next.ok) return next;
  return accept({ ...match, log: [...match.log, action], states: [...match.states, next.value], undone: [] });
}

/** The match as it stood after `moves` actions, with the rest ready to be redone. */
export function rewound<Setup, State, Action>(
  match: Match<Setup, State, Action>,
  moves: number,
): Match<Setup, State, Action> {
  return {
    ...match,
    log: match.log.slice(0, moves),
    states: match.states.slice(0, moves + 1),
    undone: [...match.log.slice(moves), ...match.undone],
  };
}

export function redo<Setup, State, Action>(
  game: Rules<Setup, State, Action, string>,
  match: Match<Setup, State, Action>,
): Match<Setup, State, Action> {
  const [action, ...undone] = match.undone;
  if (action === undefined) return match;
  const next = playMove(game, match, action);
  return next.ok ? { ...next.value, undone } : match;
}

/** Rebuilds a match from its log, or says which move is not legal. */
export function replay<Setup, State, Action, Code extends string>(
  game: Rules<Setup, State, Action, Code>,
  setup: Setup,
  log: readonly NoInfer<Action>[],
): { ok: true; value: Match<Setup, State, Action> } | { ok: false; code: Code; move: number } {
  const states = [game.start(setup)];
  for (const [move, action] of log.entries()) {
    const next = game.play(states[move]!, action);
    if (!next.ok) return { ...next, move };
    states.push(next.value);
  }
  return accept({ setup, log, states, undone: [] });
}
