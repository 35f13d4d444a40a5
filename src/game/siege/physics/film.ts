import type { Vector } from '../field';
import type { Moved } from '../state';

/** Frames a second. */
export const FILM_RATE = 60;

export interface Frame {
  readonly ball: Vector | null;
  /** Every piece that has left its starting pose by this frame. */
  readonly moved: Moved;
}

/** A knock worth a sound, with a strength from 0 to 1. */
export interface Hit {
  readonly frame: number;
  readonly strength: number;
}

/** A piece, by its id, or something that never moves. The bases count as ground. */
export type Touched = number | 'ground' | 'volcano' | 'ship';

export interface Film {
  readonly frames: readonly Frame[];
  /** The first is the ball's first touch of anything. */
  readonly hits: readonly Hit[];
  /** All that the ball met, in the order of first meeting. */
  readonly touched: readonly Touched[];
}

/** Sudden changes of speed, in centimetres a second. */
const FAINTEST = 10;
const LOUDEST = 110;
/** In frames. Knocks closer than this are heard as one. */
const SHORTEST_PAUSE = 4;

/** The greatest change of speed that anything has at the middle one of three frames. */
function joltOf(frames: readonly Frame[]): number {
  const [before, now, after] = frames.map(
    ({ ball, moved }) => new Map([[-1, ball], ...moved.map(([id, { at }]) => [id, at] as const)]),
  );
  const jolts = [...before!].map(([id, from]) => {
    const [at, to] = [now?.get(id), after?.get(id)];
    return from && at && to ? Math.hypot(...at.map((value, axis) => from[axis]! - 2 * value + to[axis]!)) : 0;
  });
  return FILM_RATE * Math.max(...jolts);
}

/** `firstTouch` is the frame in which the ball first met anything, or 0 if there is no ball. */
export function filmOf(frames: readonly Frame[], firstTouch: number, touched: readonly Touched[]): Film {
  const jolts = frames.map((_, frame) => (frame > 0 ? joltOf(frames.slice(frame - 1, frame + 2)) : 0));
  const hits: Hit[] = [];
  for (let frame = firstTouch; frame < frames.length; frame++) {
    if (jolts[frame]! < FAINTEST && !(frame === firstTouch && frames[frame]!.ball)) continue;
    const jolt = Math.max(FAINTEST, ...jolts.slice(Math.max(0, frame - 1), frame + SHORTEST_PAUSE));
    hits.push({ frame, strength: Math.min(1, jolt / LOUDEST) });
    frame += SHORTEST_PAUSE;
  }
  return { frames, hits, touched };
}
