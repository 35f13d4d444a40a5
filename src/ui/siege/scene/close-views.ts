import { CELL, type Vector } from '../../../game/siege/field';
import { vikingsIn } from '../../../game/siege/vikings';
import { boxesOf } from './bodies';
import type { Area, Framing, Stance } from './camera';
import type { SiegeScene } from './scene';
import { cornersOf } from './space';

/** Pixels. A target's least size, and some more, since cells shrink towards the far edge. */
const CLOSE_CELL = 48;
/** Radians. From so high, little is hidden behind a wall. */
const CLOSE_PITCH = 1;

/** The builder's view, so close to `focus` that a finger can hit a cell on any screen. */
export function closeTo(focus: Vector, { yaw, distance }: Stance, area: Area): Framing {
  const focal = (CLOSE_CELL * distance) / (CELL * Math.sin(CLOSE_PITCH));
  const centre = [area.x + area.width / 2, area.y + area.height / 2] as const;
  return { focus, yaw, pitch: CLOSE_PITCH, distance, focal, centre };
}

/** From behind the vikings who march on a side, so that they are large and its castle shows beyond them. */
export function behindVikings({ pieces }: SiegeScene, side: number): [Stance, Vector[]] {
  const vikings = vikingsIn(pieces).filter(({ home }) => home === side);
  const bodies = vikings.flatMap(({ kind, pose }) => boxesOf(kind, pose).flatMap(cornersOf));
  const [hindmost = 0] = vikings.map(({ pose }) => pose.at[0]).sort((a, b) => Math.abs(a) - Math.abs(b));
  const stance: Stance = {
    focus: [hindmost, 2, 0],
    yaw: side === 0 ? Math.PI : 0,
    pitch: 0.45,
    distance: 22,
  };
  return [stance, bodies];
}
