import { clamp } from '../../../base/arithmetic';
import { BASE, fromBase, type Vector } from '../../../game/siege/field';
import { FILM_RATE } from '../../../game/siege/physics/film';
import { blended, fitted, type Area, type Framing } from './camera';
import type { SiegeScene } from './scene';
import { cornersOf, eased, facing, minus } from './space';
import { castleOf, yawOf } from './viewpoints';

/** Seconds that the camera takes to leave its place and fall in behind the ball. */
const TAKE_OFF = 0.4;
/** Centimetres from the castle at which the camera stops, and behind the ball at which it flies. */
const CLOSE = 76;
const BEHIND = 68;
/** Centimetres round the base in which falling pieces stay in the picture. */
const SPILL = 2;
/** Radians that the camera swings out, since a flight seen from straight behind has no depth. */
const ASIDE = 0.32;

/**
 * The camera's work for a film: it keeps the ball and the castle in the picture together, so it closes in as they
 * meet, and then stays. Without `glides` it cuts once. A film with no ball leaves the camera alone.
 */
export function follower(
  scene: SiegeScene,
  flight: readonly Vector[],
  start: Framing,
): (frame: number, area: Area, glides: boolean) => Framing | null {
  const [first, second] = flight;
  if (!first || !second) return () => null;
  const forward = Math.sign(second[0] - first[0]) || 1;
  const shortOf = (side: number, ball: Vector): number => forward * (fromBase(side, 0, 0, 0)[0] - ball[0]);
  // A traitor has both bases ahead, and shoots at the nearer.
  const nearer = forward > 0 ? 0 : 1;
  const side = shortOf(nearer, first) > BASE.depth ? nearer : 1 - nearer;
  const reached = flight.findIndex((ball) => shortOf(side, ball) < BASE.depth / 2);
  const arrival = reached < 0 ? flight.length - 1 : reached;
  const focus = fromBase(side, 0, 4, 0);
  const heading = yawOf(minus(focus, first));
  const aside = ASIDE * (first[2] * forward > 0 ? -1 : 1);
  const castle = castleOf(scene, side, 8, SPILL);

  const chase = (frame: number, area: Area): Framing => {
    const ball = flight[Math.min(frame, arrival)]!;
    const left = shortOf(side, ball);
    const closeness = eased(1 - (left - BASE.depth / 2) / shortOf(side, first));
    const stance = {
      focus,
      yaw: heading + aside * closeness * clamp(area.width / area.height - 0.3, 0.3, 1),
      pitch: 0.3 + 0.14 * closeness,
      distance: Math.max(CLOSE, left + BEHIND),
    };
    const shadow: Vector = [ball[0], 0, ball[2]];
    return fitted(stance, [...castle, ...cornersOf({ ...facing(ball), half: [2, 2, 2] }), shadow], area);
  };
  return (frame, area, glides) => {
    if (!glides) return frame < arrival / 3 ? start : chase(arrival, area);
    return blended(start, chase(frame, area), eased(frame / (TAKE_OFF * FILM_RATE)));
  };
}
