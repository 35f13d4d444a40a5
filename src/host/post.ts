import { stateOf } from '../game/match/match';
import { peopleAt } from '../game/match/table';
import type { Definition, GameTypes, MatchOf, Policy } from './definition';
import { undoFor } from './undo';

/** Whom a game by post goes to next: the person who is awaited or, at its end, whoever is not at this device. */
export function addressees<G extends GameTypes>(
  definition: Definition<G>,
  match: MatchOf<G>,
  own: readonly number[],
): number[] {
  const people = peopleAt(match.setup.table);
  const awaited = definition.actors(stateOf(match)).filter((seat) => people.includes(seat));
  return awaited.length > 0 ? awaited : people.filter((seat) => !own.includes(seat));
}

/** The seats that stay with whoever first sends a game: the last person to move, or else anybody who is not awaited. */
export function senders<G extends GameTypes>(
  definition: Definition<G>,
  { setup, states }: MatchOf<G>,
): number[] {
  const awaited = definition.actors(states.at(-1));
  const others = peopleAt(setup.table).filter((seat) => !awaited.includes(seat));
  const movers = states.flatMap((state) => definition.actors(state));
  const last = movers.findLast((seat) => others.includes(seat));
  return last === undefined ? others.slice(0, 1) : [last];
}

/** Nobody is here to agree to an undo, so it takes back only one's own last move, and only where undo is free. */
export function postPolicy<G extends GameTypes>(
  definition: Definition<G>,
  own: readonly number[],
): Policy<G> {
  return {
    ...definition.policy,
    forbids(match) {
      const last = undoFor(definition, match, peopleAt(match.setup.table));
      const mayUndo = match.setup.table.undo === 'free' && last !== null && own.includes(last.seat);
      return [...(definition.policy?.forbids?.(match) ?? []), ...(mayUndo ? [] : ['undo'])];
    },
  };
}
