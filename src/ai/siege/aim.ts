import { clamp } from '../../base/arithmetic';
import { between, pick, shuffled, type Random } from '../../base/random';
import { lossOf } from '../../game/siege/clear-up';
import { fromBase, type Vector } from '../../game/siege/field';
import { GRAVITY, launchOf, powerOf, speedOf, WEAPONS, type Shot } from '../../game/siege/launch';
import type { Physics } from '../../game/siege/physics';
import { tryShot } from '../../game/siege/physics/try-shot';
import { isOnTable, type Piece, type PlacedPiece } from '../../game/siege/pieces';
import type { Moved } from '../../game/siege/state';
import type { SiegeView } from '../../game/siege/view';
import type { Steadiness } from './levels';

type Stand = Pick<Shot, 'flank' | 'gap'>;
type Scene = Pick<SiegeView, 'side' | 'orders' | 'rules'>;

/** A viking this many steps away, or fewer, is worth a shot. */
export const THREATENING = 3;

/** The shot whose arc goes through a point. It is out of range if the weapon has no such shot. */
export function shotThrough(
  { side, orders: { weapon }, rules }: Scene,
  stand: Stand,
  [x, y, z]: Vector,
): Shot {
  const { from, velocity } = launchOf({ ...stand, aim: 0, power: 0 }, side, weapon, rules);
  const forward = Math.sign(velocity[0]);
  const distance = Math.max(1, forward * (x - from[0]));
  const drop = Math.max(0.1, from[1] + WEAPONS[weapon].climb * distance - y);
  const power = powerOf(weapon, distance * Math.sqrt(GRAVITY / (2 * drop)));
  return { ...stand, aim: (forward * (z - from[2])) / distance, power };
}

/** The nearest shot that the rules allow, with few digits for the log. */
function allowed({ orders: { weapon, locked } }: Scene, shot: Shot): Shot {
  const { widest } = WEAPONS[weapon];
  const short = (value: number): number => Math.round(value * 1e4) / 1e4 + 0;
  const power = short(clamp(shot.power, 0, 1));
  return locked ? { ...locked, power } : { ...shot, aim: short(clamp(shot.aim, -widest, widest)), power };
}

/** What it is worth to the viewer that a piece is removed. */
function worthOf({ side, steps }: SiegeView, { id, kind, owner }: Piece): number {
  const sign = owner === side ? -1 : 1;
  if (kind === 'viking') return -sign * (steps[id]! <= THREATENING ? 1.2 : 0.3);
  return sign * (kind === 'figure' ? 1 : 0.05);
}

function gainOf(view: SiegeView, moved: Moved): number {
  return moved.reduce((gain, [id, pose]) => {
    const piece = { ...view.pieces[id]!, pose };
    return lossOf(piece) ? gain + worthOf(view, piece) : gain;
  }, 0);
}

/** The pieces to try for, the most urgent first. */
function targetsOf(view: SiegeView, random: Random): PlacedPiece[] {
  const { side, orders, pieces, steps } = view;
  const standing = shuffled(random, pieces.filter(isOnTable));
  const figures = standing.filter(
    ({ kind, owner, home }) => kind === 'figure' && owner !== side && home !== side,
  );
  const vikings = standing.filter(
    ({ id, kind, home }) => kind === 'viking' && home === side && steps[id]! <= THREATENING,
  );
  const targets = [...(orders.weapon === 'catapult' ? vikings : []), ...figures];
  const { locked } = orders;
  if (!locked) return targets;
  const offLine = ({ pose }: PlacedPiece): number =>
    Math.abs(shotThrough(view, locked, pose.at).aim - locked.aim);
  return targets.sort((a, b) => offLine(a) - offLine(b)).slice(0, 2);
}

/** `lower` is from 0, for the piece itself, to 1, for the foot of whatever it stands on. */
function shotAt(view: SiegeView, { kind, pose }: PlacedPiece, lower: number, random: Random): Shot {
  const { side, orders } = view;
  const [x, y, z] = pose.at;
  const nearFlank = z * fromBase(side, 0, 0, 1)[2] < 0 ? -1 : 1;
  const stand: Stand =
    kind === 'viking'
      ? { flank: nearFlank, gap: 0 }
      : { flank: pick(random, [-1, 1] as const), gap: Math.round(between(random, 0, orders.reach)) };
  return allowed(view, shotThrough(view, orders.locked ?? stand, [x, y + 0.5 - lower * (y - 2), z]));
}

/** Close to a normal distribution, without the logarithm and cosine in which engines differ. */
const tremor = (random: Random): number => 2 * (random() + random() + random() - 1.5);

function shaken(view: SiegeView, shot: Shot, shake: number, random: Random): Shot {
  const { weapon } = view.orders;
  const power = powerOf(weapon, speedOf(weapon, shot.power) * (1 + shake * tremor(random)));
  return allowed(view, { ...shot, aim: shot.aim + shake * tremor(random), power });
}

/** Simulates a few arcs through the targets, takes the best, and adds the level's random error. */
export function chooseShot(
  view: SiegeView,
  { trials, shake }: Steadiness,
  random: Random,
  physics: Physics,
): Shot {
  const targets = targetsOf(view, random);
  // The enemy's last figure may stand in the shooter's own castle, where no weapon reaches.
  if (targets.length === 0) return allowed(view, { flank: 1, gap: 0, aim: 0, power: 0 });
  const tried = Array.from({ length: trials }, (_, trial) => {
    const shot = shotAt(view, targets[trial % targets.length]!, trial === 0 ? 0 : random() * 0.6, random);
    return { shot, gain: gainOf(view, tryShot(view, shot, physics).moved) };
  });
  const best = tried.reduce((a, b) => (b.gain > a.gain ? b : a));
  return shaken(view, best.shot, shake, random);
}
