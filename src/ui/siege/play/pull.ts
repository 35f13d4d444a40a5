import { clamp } from '../../../base/arithmetic';
import { BASE, BASES_APART } from '../../../game/siege/field';
import { CATAPULT, WEAPONS, type Shot, type Weapon } from '../../../game/siege/launch';

/** Pixels. A shorter pull is slack, and letting go of it shoots nothing. */
export const SLACK = 24;
/** Pixels from slack to full power, where the screen has room for them. */
export const LONGEST_PULL = 300;
/** Aim for each pixel sideways, so that with any weapon a pixel is under 2 mm at the enemy's base. */
export const SWING: Record<Weapon, number> = { catapult: 0.0012, traitor: 0.004, cannon: 0.0025 };
/** Aim and power are whole thousandths, so that the number on the gauge is exactly the shot. */
export const FINEST = 0.001;

const onScale = (value: number, low: number, high: number): number =>
  clamp(Math.round(value * 1000) / 1000, low, high) + 0;

/** As with a real sling, pulling to the left sends the ball to the right. */
export function pulled(shot: Shot, weapon: Weapon, right: number, back: number, screenHeight: number): Shot {
  const { widest } = WEAPONS[weapon];
  return {
    ...shot,
    aim: onScale(shot.aim - right * SWING[weapon], -widest, widest),
    power: onScale((back - SLACK) / Math.min(LONGEST_PULL, screenHeight * 0.45), 0, 1),
  };
}

/** Moves the catapult, and turns it so that it still points at the same spot. */
export function movedTo(shot: Shot, weapon: Weapon, place: Partial<Pick<Shot, 'flank' | 'gap'>>): Shot {
  const { widest } = WEAPONS[weapon];
  const moved = { ...shot, ...place };
  const rightOf = ({ flank, gap }: Shot): number => flank * (BASE.width / 2 + gap + CATAPULT.width / 2);
  const aim =
    weapon === 'catapult'
      ? shot.aim + (rightOf(shot) - rightOf(moved)) / BASES_APART
      : shot.aim * shot.flank * moved.flank;
  return { ...moved, aim: onScale(aim, -widest, widest) };
}

/** It points at the middle of the enemy's base or near it, so that a first shot is never hopeless. */
export function firstShot(weapon: Weapon): Shot {
  return { flank: 1, gap: 0, aim: { catapult: -0.1, traitor: -0.35, cannon: 0 }[weapon], power: 0.5 };
}
