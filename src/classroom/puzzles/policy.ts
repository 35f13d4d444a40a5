import type { Move } from '../../ai/battles/solution';
import type { BattlesMatch, BattlesState } from '../../game/battles/state';
import { stateOf } from '../../game/match/match';
import { ALL_BUT_MOVES, type Battles } from '../../host/battles/definition';
import type { Policy } from '../../host/definition';
import type { MoveVerdict } from './explain';
import { puzzleSetup, type Puzzle } from './puzzle';

/** A match that starts from the puzzle's position, with the computer on the other side. */
export function puzzleMatch({ map, state }: Puzzle): BattlesMatch {
  const { table, ...setup } = puzzleSetup(map, state.firstSide);
  const seats = table.seats.map((seat) =>
    seat.side === state.turn.side ? seat : { ...seat, computer: 'master' as const },
  );
  return {
    setup: { ...setup, table: { ...table, seats, undo: 'off', hints: false } },
    log: [],
    states: [state],
    undone: [],
  };
}

/**
 * The pupil's move lands only once the solver has passed it, and is otherwise refused as `refuted`, with the sentences
 * that say why. The computer plays the proved replies, and thinks for itself in a position too large to prove.
 */
export function puzzlePolicy(
  judge: (state: BattlesState, move: Move, signal: AbortSignal) => Promise<MoveVerdict>,
): Policy<Battles> {
  const replies = new WeakMap<object, readonly Move[]>();
  return {
    forbids: () => ALL_BUT_MOVES,
    async vet(match, action, signal) {
      const { line, refutation } = await judge(stateOf(match), action as Move, signal);
      if (refutation.length > 0) return { ok: false, code: 'refuted', detail: refutation };
      replies.set(action, line);
      return null;
    },
    reply({ log }) {
      const pupils = log.findLastIndex((action) => replies.has(action));
      return replies.get(log[pupils]!)?.[log.length - pupils] ?? null;
    },
  };
}
