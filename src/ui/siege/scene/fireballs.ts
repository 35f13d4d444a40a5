import { BALL_RADIUS, BASE, fromBase, rightOfColumn, VOLCANO } from '../../../game/siege/field';
import { sceneryOf, type Expansions, type Vector } from '../../../game/siege/field';
import { INK, type Pencil } from '../../kit/pencils';
import { wash } from './masonry';
import { FIRE, type Pen, type Thing } from './pen';
import type { Fireball, SiegeScene } from './scene';
import { between, facing, plus, shares } from './space';

/** The share of its time that a fireball is in the air, and how many centimetres before the base it lands. */
const IN_THE_AIR = 0.5;
const RUN_UP = 22;
const SPARKS = 40;
const FLAME = 'M-1.2 0A1.2 1.2 0 0 0 1.2 0Q1.3-1.2 .7-2L.4-1.2Q.3-2.2-.2-2.8L-.5-1.3L-1-1.9Q-1.3-1-1.2 0Z';
/** Centimetres ahead of the base's middle. */
export const SHIELD_AHEAD = BASE.depth / 2 + 2;
const SHIELD = 'M-2.6-3.2Q0-2.4 2.6-3.2V-.4Q2.4 2.2 0 3.4Q-2.4 2.2-2.6-.4Z';

export const craterOf = (expansions: Expansions): Vector =>
  plus(sceneryOf(expansions).volcano ?? [0, 0, 0], [0, VOLCANO.height, 0]);

/** Where a fireball is, `share` of the way from the crater to whatever stops it. */
export function fireballAt(expansions: Expansions, { side, lane, end }: Fireball, share: number): Vector {
  const inLane = (ahead: number): Vector => {
    const floor = Math.abs(ahead) < BASE.depth / 2 + BALL_RADIUS ? BASE.height : 0;
    return fromBase(side, ahead, floor + BALL_RADIUS, rightOfColumn(lane));
  };
  const landing = BASE.depth / 2 + RUN_UP;
  if (share >= IN_THE_AIR)
    return inLane(landing + ((end - landing) * (share - IN_THE_AIR)) / (1 - IN_THE_AIR));
  const flown = share / IN_THE_AIR;
  return plus(between(craterOf(expansions), inLane(landing), flown), [0, 30 * flown * (1 - flown), 0]);
}

/** The way that it has come. */
export function sparksOf(expansions: Expansions, fireball: Fireball, share: number): Thing[] {
  return shares(SPARKS)
    .filter((passed) => passed < share)
    .map((passed) => fireballAt(expansions, fireball, passed))
    .map((at) => ({
      box: { ...facing(at), half: [0.1, 0.1, 0.1] },
      paint: (pen) => pen.disc(at, 0.22, FIRE, 0),
    }));
}

export function paintFireball(pen: Pen, at: Vector): void {
  pen.sprite(at, 0.25 * Math.sin(at[0]), (width) => pen.doodle(FLAME, FIRE, width));
  pen.disc(at, BALL_RADIUS * 0.6, INK.highlighter, 0);
}

export function shieldOf({ side, lane }: NonNullable<SiegeScene['shield']>, { colour }: Pencil): Thing {
  const at = fromBase(side, SHIELD_AHEAD, 3.4, rightOfColumn(lane));
  const paint = (pen: Pen): void =>
    pen.sprite(at, 0, (width) => {
      pen.doodle(SHIELD, wash(colour, 0.75), width * 1.5);
      pen.context.scale(0.7, 0.7);
      pen.doodle(SHIELD, INK.land, width);
    });
  return { box: { ...facing(at), half: [0.2, 3.4, 2.6] }, paint };
}
