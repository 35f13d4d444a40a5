import { shuffled, type Random } from '../../base/random';
import { placed, placementsOf } from '../../game/siege/building';
import { toBase } from '../../game/siege/field';
import { movablePieces } from '../../game/siege/movable';
import { isOnTable, type Piece, type PlacedPiece } from '../../game/siege/pieces';
import type { SiegeAction } from '../../game/siege/state';
import type { SiegeView } from '../../game/siege/view';
import { openLanes } from '../../game/siege/volcano';

/** Checking a placement is slow, so only this many are looked at for a piece. */
const LOOKS = 60;
const MOST_PIECES = 3;
/** About how far a ball comes down for each centimetre forward, as it arrives. */
const DESCENT = 0.6;

/** How hard a figure is to hit: low, in the lee of a wall, and away from other figures. */
export function safetyOf({ id, home, pose }: PlacedPiece, pieces: readonly Piece[]): number {
  const [ahead, height, right] = toBase(home, pose.at);
  let [cover, crowd] = [0, 0];
  for (const other of pieces.filter(isOnTable)) {
    if (other.id === id || other.home !== home || other.kind === 'viking') continue;
    const [x, y, z] = toBase(home, other.pose.at);
    if (Math.abs(z - right) > 3) continue;
    if (other.kind === 'figure') crowd++;
    else if (x > ahead + 1) cover = Math.max(cover, y + 3 - height - DESCENT * (x - ahead));
  }
  return Math.min(cover, 3) - crowd - height / 4;
}

/** How good things look to the viewer on one base. */
function prospectsOf({ side, rules }: SiegeView, home: number, pieces: readonly Piece[]): number {
  const here = pieces.filter(isOnTable).filter((piece) => piece.home === home);
  const lanes = rules.volcano ? openLanes(here, home).length * (home === side ? -3 : 3) : 0;
  return here.reduce((total, piece) => {
    const worth = piece.kind === 'figure' ? safetyOf(piece, here) : piece.kind === 'brick' ? 0.5 : 0;
    return total + (piece.owner === side ? worth : -worth);
  }, lanes);
}

/** The best `move` that it finds, or null if none helps. */
export function choosePlacement(view: SiegeView, random: Random): SiegeAction | null {
  const { pieces, choice } = view;
  const lostFirst = (a: Piece, b: Piece): number => Number(isOnTable(a)) - Number(isOnTable(b));
  // Taking a prisoner helps wherever it is put, so any legal place is better than none.
  let best = { gain: choice?.card === 'prisoner' ? -Infinity : 0, move: null as SiegeAction | null };
  for (const piece of shuffled(random, movablePieces(view)).sort(lostFirst).slice(0, MOST_PIECES)) {
    const before = prospectsOf(view, piece.home, pieces);
    for (const to of shuffled(random, placementsOf(piece.kind)).slice(0, LOOKS)) {
      const result = placed(piece, to, pieces);
      if (!result.ok) continue;
      const gain = prospectsOf(view, piece.home, pieces.with(piece.id, result.value)) - before;
      if (gain > best.gain) best = { gain, move: { type: 'move', piece: piece.id, to } };
    }
    if (best.move) break;
  }
  return best.move;
}
