import { below } from '../../base/random';
import { chanceOf } from '../match/chance';
import { onBase } from './building';
import { figureCounts, finish, takeAway } from './clear-up';
import { BALL_RADIUS, BASE, COLUMNS, forwardOf, fromBase, rightOfColumn } from './field';
import { extentsOf, type Piece, type PlacedPiece } from './pieces';
import type { SiegeState } from './state';

/** A fireball rolls down the middle of a column, and is as large as a ball. */
export const LANES = COLUMNS;

/** A figure in the next lane is exactly a ball's radius away, and rounding or drift must not decide its fate. */
const GRAZE = 0.2;

/** The first piece that a fireball in a lane would touch, or null if the lane is open. */
export function firstInLane(pieces: readonly Piece[], side: number, lane: number): PlacedPiece | null {
  const [, , z] = fromBase(side, 0, 0, rightOfColumn(lane));
  const forward = forwardOf(side);
  let first: { piece: PlacedPiece; front: number } | null = null;
  for (const piece of onBase(pieces, side)) {
    for (const { low, high } of extentsOf(piece.kind, piece.pose)) {
      const [aside, above] = [
        Math.max(0, low[2] - z, z - high[2]),
        Math.max(0, low[1] - BASE.height - BALL_RADIUS),
      ];
      const room = BALL_RADIUS * BALL_RADIUS - aside * aside - above * above;
      // The ball is round, so it meets what is straight ahead sooner than what it only grazes.
      const front = Math.max(forward * low[0], forward * high[0]) + Math.sqrt(room);
      if (room > GRAZE && (!first || front > first.front)) first = { piece, front };
    }
  }
  return first?.piece ?? null;
}

export function openLanes(pieces: readonly Piece[], side: number): number[] {
  return [...Array(LANES).keys()].filter((lane) => !firstInLane(pieces, side, lane));
}

/** Rolls fireballs at once: for each side a lane, or null for none. */
export function rollFireballs(state: SiegeState, lanes: readonly (number | null)[]): void {
  const survives = lanes.map((lane, side) => {
    if (lane === null) return 1;
    const camp = state.camps[side]!;
    const piece = firstInLane(state.pieces, side, lane);
    const outcome = camp.shields > 0 ? 'caught' : piece ? 'hit' : 'crossed';
    state.events.push({ type: 'fireball', side, lane, outcome });
    if (outcome === 'caught') camp.shields--;
    else if (piece) takeAway(state, [[piece, 'fireball']]);
    return Number(outcome !== 'crossed');
  });
  if (!state.rules.crossingLoses || !survives.includes(0)) return;
  // Nobody wins without a figure, and the other fireball may just have taken the last.
  const scores = figureCounts(state).map((count, side) => Math.min(count, survives[side]!));
  finish(state, scores, 'fireball');
}

export function erupt(state: SiegeState): void {
  const random = chanceOf(state);
  rollFireballs(state, [below(random, LANES), below(random, LANES)]);
}
