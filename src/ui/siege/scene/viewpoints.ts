import { clamp } from '../../../base/arithmetic';
import { forwardOf, fromBase, type Vector } from '../../../game/siege/field';
import { launchOf, USUAL_REACH, type Weapon } from '../../../game/siege/launch';
import { isOnTable } from '../../../game/siege/pieces';
import { baseBox } from './bodies';
import { fitted, type Area, type Framing, type Stance } from './camera';
import { behindVikings, closeTo } from './close-views';
import type { Inset, SiegeScene, Viewpoint } from './scene';
import { boxIn, cornersOf, facing, lengthOf, minus } from './space';

/** What the player has done to the view: radians round and down, and how many times closer. */
export interface Swing {
  readonly yaw: number;
  readonly pitch: number;
  readonly zoom: number;
}

export const NO_SWING: Swing = { yaw: 0, pitch: 0, zoom: 1 };
const NO_INSET: Inset = { top: 0, right: 0, bottom: 0, left: 0 };
/** The share of the free area's shorter side that is left clear on each edge. */
const MARGIN = 0.035;
/** The share of the screen that the subject keeps, however much the HUD covers. */
const LEAST_ROOM = 0.25;
/** Centimetres. The room over a base grows in steps, so that the view is still while one builds. */
const HEADROOM_STEP = 4;

/** How far behind each weapon the eye is, and how high. From far back, a long lens makes the target large. */
const SIGHTS: Record<Weapon, { back: number; height: number }> = {
  catapult: { back: 105, height: 29 },
  traitor: { back: 85, height: 33 },
  cannon: { back: 60, height: 27 },
};

export function freeArea(width: number, height: number, inset = NO_INSET): Area {
  const wide = Math.max(width * LEAST_ROOM, width - inset.left - inset.right);
  const high = Math.max(height * LEAST_ROOM, height - inset.top - inset.bottom);
  const margin = MARGIN * Math.min(wide, high);
  return {
    x: Math.min(inset.left, width - wide) + margin,
    y: Math.min(inset.top, height - high) + margin,
    width: wide - 2 * margin,
    height: high - 2 * margin,
  };
}

/** The corners of the room that a side's castle takes. */
export function castleOf({ pieces }: SiegeScene, side: number, leastHeight = 8, margin = 0): Vector[] {
  const tops = pieces.filter(isOnTable).map(({ home, pose }) => (home === side ? pose.at[1] + 2 : 0));
  const height = Math.ceil(Math.max(leastHeight, ...tops) / HEADROOM_STEP) * HEADROOM_STEP;
  return [...cornersOf(baseBox(side, 0, margin)), ...cornersOf(baseBox(side, height, -1.5))];
}

export const yawOf = ([x, , z]: Vector): number => Math.atan2(z, x);

function overWeapon(
  scene: SiegeScene,
  { side, weapon, flank }: Extract<Viewpoint, { at: 'catapult' }>,
): [Stance, Vector[]] {
  const gap = scene.catapults?.find((one) => one.side === side && one.weapon === weapon)?.shot.gap;
  const shot = { flank, gap: gap ?? USUAL_REACH / 2, aim: 0, power: 0 };
  const { from } = launchOf(shot, side, weapon, scene.expansions);
  const heading = minus(fromBase(1 - side, 0, 0, 0), from);
  const { back, height } = SIGHTS[weapon];
  const rise = height - from[1];
  const stance = {
    focus: from,
    yaw: yawOf(heading),
    pitch: Math.atan2(rise, back),
    distance: lengthOf([back, rise, 0]),
  };
  const machine = boxIn(facing([from[0], 0, from[2]], heading), [-2, 4, 0], [5, 4, 5]);
  return [stance, [...cornersOf(machine), ...castleOf(scene, 1 - side)]];
}

/** The further the points reach, and the wider the screen, the more it is seen from the side. */
function approachOf(
  scene: SiegeScene,
  { side, points, isFromBehind }: Extract<Viewpoint, { at: 'approach' }>,
  area: Area,
): [Stance, Vector[]] {
  const middle = fromBase(side, 0, 4, 0);
  const reach = Math.max(0, ...points.map((point) => Math.abs(point[0] - middle[0])));
  const aside = clamp(area.width / area.height - 0.4, 0.25, 1.1) * clamp(reach / 40, 0.4, 1);
  const yaw = yawOf([forwardOf(side), 0, 0]) + (isFromBehind ? 0 : Math.PI) - aside;
  const around = points.flatMap((point) => cornersOf({ ...facing(point), half: [3, 3, 3] }));
  return [
    { focus: middle, yaw, pitch: 0.45, distance: 70 + 1.6 * reach },
    [...castleOf(scene, side, 8, 1), ...around],
  ];
}

function subjectOf(scene: SiegeScene, viewpoint: Viewpoint, area: Area): [Stance, Vector[]] {
  const isUpright = area.height > area.width;
  if (viewpoint.at === 'catapult') return overWeapon(scene, viewpoint);
  if (viewpoint.at === 'vikings') {
    const [stance, vikings] = behindVikings(scene, viewpoint.side);
    return [stance, [...vikings, ...castleOf(scene, viewpoint.side)]];
  }
  if (viewpoint.at === 'approach') return approachOf(scene, viewpoint, area);
  if (viewpoint.at === 'table') {
    // The longer the screen, the more the table lies along it.
    const yaw = isUpright ? -0.14 : -clamp(0.42 * (area.width / area.height), 0.5, 1.2);
    const stance: Stance = { focus: [0, 0, 0], yaw, pitch: isUpright ? 0.55 : 0.42, distance: 260 };
    return [stance, [0, 1].flatMap((side) => castleOf(scene, side, 8, scene.catapults?.length ? 9 : 2))];
  }
  const { side } = viewpoint;
  const focus = fromBase(side, 0, 4, 0);
  const ahead = yawOf([forwardOf(side), 0, 0]);
  const aside = isUpright ? 0.4 : 1;
  return viewpoint.at === 'base'
    ? [
        { focus, yaw: ahead - 0.2 * aside, pitch: isUpright ? 0.85 : 0.68, distance: 80 },
        castleOf(scene, side),
      ]
    : [
        { focus, yaw: ahead + Math.PI - 0.3 * aside, pitch: 0.42, distance: 70 },
        castleOf(scene, side, 8, aside),
      ];
}

export function framingOf(scene: SiegeScene, viewpoint: Viewpoint, area: Area, swing = NO_SWING): Framing {
  const [stance, subject] = subjectOf(scene, viewpoint, area);
  if (scene.closeUp) return closeTo(scene.closeUp, { ...stance, yaw: stance.yaw + swing.yaw }, area);
  const pitch = clamp(stance.pitch + swing.pitch, 0.12, 1.45);
  const framing = fitted({ ...stance, yaw: stance.yaw + swing.yaw, pitch }, subject, area);
  return { ...framing, focal: framing.focal * swing.zoom };
}
