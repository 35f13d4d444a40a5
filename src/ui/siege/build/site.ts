import { kitOf, placed, type Castle } from '../../../game/siege/building';
import type { Piece, PieceKind, PlacedPiece } from '../../../game/siege/pieces';

/** A castle as far as it has got. */
export interface Site {
  readonly castle: Castle;
  /** The whole kit, with a pose for whatever is built. */
  readonly pieces: readonly Piece[];
  /** The piece that each step of `castle` put down. */
  readonly standing: readonly PlacedPiece[];
}

type Step = Castle[number];

export const spare = (pieces: readonly Piece[], kind: PieceKind): Piece[] =>
  pieces.filter((piece) => piece.kind === kind && !piece.pose);

/**
 * Builds the walls and then the figures, as the rules will. A step is left out if it is not legal, or if its piece
 * would not rest at the height that it had `before`: nothing moves unless the builder moves it.
 */
export function siteOf(side: number, steps: Castle, before?: Site): Site {
  const [castle, pieces, standing]: [Step[], Piece[], PlacedPiece[]] = [[], kitOf(side), []];
  for (const step of steps.toSorted((a, b) => Number(a.kind === 'figure') - Number(b.kind === 'figure'))) {
    const [piece] = spare(pieces, step.kind);
    const put = piece && placed(piece, step, pieces);
    const was = before?.standing[before.castle.indexOf(step)];
    if (!put?.ok || (was && was.pose.at[1] !== put.value.pose.at[1])) continue;
    pieces[pieces.indexOf(piece!)] = put.value;
    standing.push(put.value);
    castle.push(step);
  }
  return { castle, pieces, standing };
}

/** A wall sends back any figure that it comes too close to. */
export function withStep(side: number, site: Site, step: Step): Site {
  return siteOf(side, [...site.castle, step], site);
}

/** Whatever the piece held up comes off with it. */
export function withoutPiece(side: number, site: Site, id: number): Site {
  const kept = site.castle.filter((_, index) => site.standing[index]!.id !== id);
  return siteOf(side, kept, site);
}

export const hasWallsLeft = (pieces: readonly Piece[]): boolean =>
  pieces.some(({ kind, pose }) => kind !== 'figure' && !pose);
