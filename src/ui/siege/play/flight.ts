import { BASE, forwardOf, fromBase, type Vector } from '../../../game/siege/field';
import type { Film } from '../../../game/siege/physics/film';
import { shiftBetween } from '../../../game/siege/physics/groups';
import type { PieceKind, PlacedPiece } from '../../../game/siege/pieces';
import type { Moved } from '../../../game/siege/state';
import type { SiegeView } from '../../../game/siege/view';
import { vikingsIn } from '../../../game/siege/vikings';
import { lengthOf, minus } from '../scene/space';

export type Shooting = Pick<SiegeView, 'pieces' | 'turn' | 'orders'>;

/** The ball's path up to its first touch of anything. */
export function traceOf({ frames, hits }: Film): Vector[] {
  return frames.slice(0, (hits[0]?.frame ?? frames.length) + 1).flatMap(({ ball }) => (ball ? [ball] : []));
}

/** Centimetres from a viking within which a ball was meant for him. */
const MEANT_FOR = 20;

export interface Landing {
  /** Whole centimetres, for each way that it missed, as the shooter sees it. Null if it never came down freely. */
  readonly misses: readonly { way: 'short' | 'long' | 'left' | 'right'; by: number }[] | null;
  /** The misses are measured from a viking, not from the enemy's base. */
  readonly isByViking: boolean;
  /** The first thing but the ground that it met. */
  readonly hit: PieceKind | 'volcano' | 'ship' | null;
}

/** Where a ball came down and what it hit. The pieces are those from before the shot. */
export function landingOf(film: Film, { pieces, turn: { side }, orders }: Shooting): Landing {
  const struck = film.touched.find((thing) => thing !== 'ground');
  const hit = typeof struck === 'number' ? pieces[struck]!.kind : (struck ?? null);
  if (struck !== undefined && struck === film.touched[0]) return { misses: null, isByViking: false, hit };
  const end = traceOf(film).at(-1)!;
  const away = ({ pose }: PlacedPiece): number => lengthOf(minus(end, pose.at));
  const [viking] = vikingsIn(pieces)
    .filter((each) => each.home === side && away(each) < MEANT_FOR)
    .sort((a, b) => away(a) - away(b));
  const [x, , z] = minus(end, viking?.pose.at ?? fromBase(1 - side, 0, 0, 0));
  const forward = forwardOf(orders.weapon === 'traitor' ? 1 - side : side);
  const [depth, width] = viking ? [0, 0] : [BASE.depth, BASE.width];
  const misses = [
    { way: forward * x > 0 ? 'long' : 'short', by: Math.round(Math.abs(x) - depth / 2) } as const,
    { way: forward * z > 0 ? 'right' : 'left', by: Math.round(Math.abs(z) - width / 2) } as const,
  ].filter(({ by }) => by > 0);
  return { misses, isByViking: viking !== undefined, hit };
}

/** Frames shown before the hit in a replay, and the most that are shown after it. */
const RUN_UP = 14;
const AFTERMATH = 100;

/** The part of a film round the moment when the first piece moves. */
export function hitOf({ frames, hits, touched }: Film): Film {
  const from = Math.max(0, frames.findIndex(({ moved }) => moved.length > 0) - RUN_UP);
  return {
    touched,
    frames: frames.slice(from, from + RUN_UP + AFTERMATH),
    hits: hits.map((hit) => ({ ...hit, frame: hit.frame - from })).filter(({ frame }) => frame >= 0),
  };
}

/** Centimetres from its last place within which a piece looks at rest. */
const AT_REST = 0.1;

/** A film for as long as some of its pieces move, however long the others go on. */
export function fallOf(film: Film, moved: Moved): Film {
  const ends = new Map(moved);
  const last = film.frames.findLastIndex((frame) =>
    frame.moved.some(([id, pose]) => ends.has(id) && shiftBetween(pose, ends.get(id)!) > AT_REST),
  );
  return { ...film, frames: film.frames.slice(0, last + 2) };
}
