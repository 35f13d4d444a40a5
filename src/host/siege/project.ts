import type { Castle } from '../../game/siege/building';
import type { Shot } from '../../game/siege/launch';
import type { Piece } from '../../game/siege/pieces';
import { moverOf, type SiegeAction, type SiegeMatch } from '../../game/siege/state';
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
  /** Until the seat's side has acted, the views since the castles went up, which no screen may have been open for. */
  readonly opening?: readonly SiegeScreenView[];
}

/** The move that puts up the second castle, and with it starts the first round. */
const LAST_BUILD = 1;

function viewAfter({ setup, log, states }: SiegeMatch, moves: number, seat: number): SiegeScreenView {
  const now = states[moves]!;
  const last = log[moves - 1] ?? null;
  const move = log.findLastIndex(({ type }, index) => {
    const then = states[index]!;
    const isAlike = moverOf(then) === moverOf(now) && then.orders.weapon === now.orders.weapon;
    return index < moves && type === 'shoot' && isAlike;
  });
  const ranged = log[move];
  return {
    ...viewFor(now, seat),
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
