import { BASE, toBase } from './field';
import { extentsOf, gapOn, isOnTable, leans, type PlacedPiece } from './pieces';
import { figuresOf, type LossCause, type Moved, type SiegeState } from './state';
import { TOUCHING } from './support';

export function lossOf({ kind, home, pose }: PlacedPiece): LossCause | null {
  if (kind === 'viking') return leans(pose) ? 'fallen' : null;
  const [ahead, , right] = toBase(home, pose.at);
  if (Math.abs(ahead) > BASE.depth / 2 || Math.abs(right) > BASE.width / 2) return 'off-base';
  return kind === 'figure' && leans(pose) ? 'fallen' : null;
}

/** Might anything have rested or leant on it? */
function touchesAny(piece: PlacedPiece, others: readonly PlacedPiece[]): boolean {
  const blocks = extentsOf(piece.kind, piece.pose);
  return others.some(({ kind, pose }) =>
    extentsOf(kind, pose).some((other) =>
      blocks.some((block) => ([0, 1, 2] as const).every((axis) => gapOn(axis, block, other) < TOUCHING)),
    ),
  );
}

/** Takes pieces off the table. A lost figure earns its owner a card, and what is left may have to settle. */
export function takeAway(state: SiegeState, losses: readonly (readonly [PlacedPiece, LossCause])[]): void {
  for (const [piece, cause] of losses) {
    const { id, kind, owner, pose } = piece;
    state.pieces[id] = { ...piece, pose: null };
    state.events.push({ type: 'lost', piece: id, cause, pose });
    const camp = state.camps[owner]!;
    if (kind === 'figure' && camp.deck.length > 0) {
      camp.hand.push(camp.deck.pop()!);
      state.events.push({ type: 'drew', side: owner });
    }
    if (kind === 'brick' && cause === 'off-base' && state.orders.isLooting && owner !== state.turn.side) {
      state.camps[1 - owner]!.loot.push(id);
    }
  }
  const left = state.pieces.filter(isOnTable);
  if (losses.some(([piece]) => touchesAny(piece, left))) state.phase = 'settle';
}

/** Puts the pieces where physics left them, and clears both bases. */
export function clearUp(state: SiegeState, moved: Moved): void {
  for (const [id, pose] of moved) state.pieces[id] = { ...state.pieces[id]!, pose };
  state.phase = 'turn';
  takeAway(
    state,
    state.pieces.filter(isOnTable).flatMap((piece) => {
      const cause = lossOf(piece);
      return cause ? [[piece, cause] as const] : [];
    }),
  );
}

export function finish(
  state: SiegeState,
  scores: readonly number[],
  by: NonNullable<SiegeState['verdict']>['by'],
): void {
  const winner = scores[0] === scores[1] ? null : Number(scores[1]! > scores[0]!);
  Object.assign(state, { phase: 'over', choice: null, agenda: [], verdict: { winner, by } });
}

export const figureCounts = (state: SiegeState): number[] =>
  [0, 1].map((side) => figuresOf(state.pieces, side).length);
