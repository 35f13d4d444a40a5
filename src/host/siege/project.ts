import type { Castle } from '../../game/siege/building';
import type { Shot } from '../../game/siege/launch';
import type { Piece } from '../../game/siege/pieces';
import {
  DECKS,
  moverOf,
  type Card,
  type SiegeAction,
  type SiegeMatch,
  type SiegeState,
} from '../../game/siege/state';
import { viewFor, type SiegeView } from '../../game/siege/view';

/** An action as everybody saw it. A named card may be Lucky's secret, and what may be known of it is in the events. */
export type SeenAction = Exclude<SiegeAction, { type: 'name' }> | { readonly type: 'name' };

/** A seat's view of the position, with what a screen needs of the game's public history. */
export interface SiegeScreenView extends SiegeView {
  /** While castles are built for a rematch, each side's from the game before. */
  readonly lastCastles?: readonly Castle[];
  /** How many actions have been played, and the last of them. */
  readonly moves: number;
  readonly lastAction: SeenAction | null;
  /** The last shot of the player whose turn it is with the present weapon, and what stood in its way. */
  readonly ranging: { readonly shot: Shot; readonly pieces: Piece[]; readonly move: number } | null;
  /** The cards that may come next from the volcano's or the vikings' deck, in no telling order. All saw the others drawn. */
  readonly undrawn?: readonly Card[];
  /** The last card that a thief took, and `moves` just afterwards. Both sides know it, but no onlooker. */
  readonly stolen?: { readonly card: Card; readonly moves: number };
  /** Until the seat's side has acted, the views since the castles went up, which no screen may have been open for. */
  readonly opening?: readonly SiegeScreenView[];
}

/** The move that puts up the second castle, and with it starts the first round. */
const LAST_BUILD = 1;

/** An empty deck is shuffled anew. */
const undrawnIn = ({ decks, rules }: SiegeState): Card[] =>
  (['volcano', 'vikings'] as const)
    .filter((deck) => rules[deck])
    .flatMap((deck) => DECKS[deck].filter((card) => decks[deck].length === 0 || decks[deck].includes(card)));

/** It reads no hand but that of `side`, which has gained the card or lost it. */
function lastTheft(states: readonly SiegeState[], side: number): SiegeScreenView['stolen'] {
  const moves = states.findLastIndex(({ events }) => events.some(({ type }) => type === 'stole'));
  if (moves < 0) return undefined;
  const [had, has] = [states[moves - 1]!.camps[side]!.hand, states[moves]!.camps[side]!.hand];
  const isThief = states[moves]!.turn.side === side;
  return { card: isThief ? has.at(-1)! : had.find((card, at) => card !== has[at])!, moves };
}

function viewAfter({ setup, log, states }: SiegeMatch, moves: number, seat: number): SiegeScreenView {
  const now = states[moves]!;
  const last = log[moves - 1] ?? null;
  const move = log.findLastIndex(({ type }, index) => {
    const then = states[index]!;
    const isAlike = moverOf(then) === moverOf(now) && then.orders.weapon === now.orders.weapon;
    return index < moves && type === 'shoot' && isAlike;
  });
  const ranged = log[move];
  const view = viewFor(now, seat);
  const stolen = view.side >= 0 && lastTheft(states.slice(0, moves + 1), view.side);
  return {
    ...view,
    ...(stolen && { stolen }),
    undrawn: undrawnIn(now),
    ...(now.phase === 'build' && setup.lastCastles && { lastCastles: setup.lastCastles }),
    moves,
    lastAction: last?.type === 'name' ? { type: 'name' } : last,
    ranging: ranged?.type === 'shoot' ? { shot: ranged.shot, pieces: states[move]!.pieces, move } : null,
  };
}

export function project(match: SiegeMatch, seat: number): SiegeScreenView {
  const view = viewAfter(match, match.log.length, seat);
  const earlier = match.states.slice(LAST_BUILD, -1);
  const isOnlooker = view.side < 0;
  const hasActed = earlier.some(
    ({ phase, turn }) => phase === 'turn' && (isOnlooker || turn.side === view.side),
  );
  if (hasActed || view.round !== 1) return view;
  return { ...view, opening: earlier.map((_, index) => viewAfter(match, LAST_BUILD + index, seat)) };
}
