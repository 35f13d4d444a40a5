import { onBase, placed, placementsOf, type Placement } from './building';
import { cellAt } from './field';
import { movablePieces } from './movable';
import { isOnTable } from './pieces';
import type { SiegeRefusal, SiegeState } from './state';
import { toppling } from './support';

export function movePiece(state: SiegeState, id: number, to: Placement): SiegeRefusal | void {
  const piece = movablePieces(state).find((each) => each.id === id);
  if (!piece) return 'bad-piece';
  const result = placed(piece, to, state.pieces);
  if (!result.ok) return result.code;
  const { choice } = state;
  const camp = state.camps[state.turn.side]!;
  if (choice?.card === 'prisoner') {
    const { column, row } = cellAt(piece.owner, piece.pose!.at);
    camp.prisoner = { id, from: { column, row, lie: 'across' } };
    // Pieces that the figure was holding in balance may now fall.
    const left = onBase(state.pieces, piece.owner).filter((each) => each.id !== id);
    if (toppling(left).length > 0) state.phase = 'settle';
  }
  state.pieces[id] = result.value;
  if (choice && 'moved' in choice) {
    state.choice = { ...choice, left: choice.left - 1, moved: [...choice.moved, id] };
    if (choice.left === 1 || movablePieces(state).length === 0) state.choice = null;
  } else {
    camp.loot.pop();
    state.orders.hasTraded = true;
  }
}

/** A prisoner who is still standing goes back to the legal place nearest to where it was taken from, or waits a turn for one. */
export function freePrisoner(state: SiegeState): void {
  const camp = state.camps[state.turn.side]!;
  const { prisoner } = camp;
  const figure = prisoner && state.pieces[prisoner.id]!;
  if (!prisoner || !figure || !isOnTable(figure)) return void (camp.prisoner = null);
  const distance = ({ column, row }: Placement): number =>
    Math.abs(column - prisoner.from.column) + Math.abs(row - prisoner.from.row);
  for (const placement of placementsOf('figure').sort((a, b) => distance(a) - distance(b))) {
    const back = placed({ ...figure, home: figure.owner }, placement, state.pieces);
    if (!back.ok) continue;
    camp.prisoner = null;
    Object.assign(state, { phase: 'settle' }).pieces[figure.id] = back.value;
    state.events.push({ type: 'freed', side: figure.owner });
    return;
  }
}
