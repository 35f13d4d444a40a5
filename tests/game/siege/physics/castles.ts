import { below, shuffled, type Random } from '../../../../src/base/random';
import { built, kitOf, placed, placementsOf, type Castle } from '../../../../src/game/siege/building';
import { CASTLES } from '../../../../src/game/siege/castles';
import type { Piece } from '../../../../src/game/siege/pieces';

export function piecesOf(castles: readonly Castle[]): Piece[] {
  return castles.flatMap((castle, side) => {
    const pieces = built(side, castle);
    if (!pieces.ok) throw new Error(`The castle was refused: ${pieces.code}.`);
    return pieces.value;
  });
}

/** Two ready castles, starting from the one at `index`. */
export const readyPieces = (index: number): Piece[] =>
  piecesOf([index + 1, index].map((each) => CASTLES[each % CASTLES.length]!.castle));

/** Whatever the rules accept, crowded round one cell so that it grows tall and overhangs. */
export function randomCastle(random: Random): Castle {
  const pieces = kitOf(0);
  const [column, row, spread] = [2 + below(random, 9), 1 + below(random, 5), 1 + below(random, 3)];
  const isNear = (to: { column: number; row: number }) =>
    Number(Math.abs(to.column - column) <= spread && Math.abs(to.row - row) < spread);
  return pieces.flatMap((piece) => {
    for (const to of shuffled(random, placementsOf(piece.kind)).sort((a, b) => isNear(b) - isNear(a))) {
      const result = placed(piece, to, pieces);
      if (!result.ok) continue;
      pieces[piece.id] = result.value;
      return [{ kind: piece.kind, ...to }];
    }
    return [];
  });
}
