import { clamp } from '../../../base/arithmetic';
import type { Vector } from '../../../game/siege/field';
import { HATCH_TILE, INK, type Pencil } from '../../kit/pencils';
import { project } from './camera';
import { wash } from './masonry';
import { FIRE, WOOD, type Part, type Pen } from './pen';
import { dot, plus, pointIn, ring, type Box, type Place } from './space';

const SKIN = '#ffe9cf';
const STEEL = '#d5dade';
const FUR = '#9a7b56';
const HEAD_RADIUS = 0.68;
/** The cosine of the tilt at which a figure knows that it is falling. */
const DIZZY = 0.966;

// Heads are drawn in centimetres round their middles, with y downwards.
const EYES = 'M-.24 .06v.07M.24 .06v.07';
const SMILE = 'M-.22 .36Q0 .54 .22 .36';
const CROSSED_EYES = 'M-.38-.03l.24 .24m0-.24l-.24 .24M.14-.03l.24 .24m0-.24l-.24 .24';
const GASP = 'M-.11 .45a.11 .12 0 1 0 .22 0a.11 .12 0 1 0-.22 0';
const CAP = 'M-.7-.16A.7 .66 0 0 1 .7-.16Z';
const HORNS = 'M-.62-.26Q-1.3-.45-1-1.2Q-.9-.7-.42-.62ZM.62-.26Q1.3-.45 1-1.2Q.9-.7 .42-.62Z';
const BEARD = 'M-.66 .2Q-.3 .38 0 .24Q.3 .38 .66 .2Q.6 .9 0 1.2Q-.6 .9-.66 .2Z';
/** The sides differ in outline too: a pointed helmet and a kite shield, or a plumed hat and a round shield. */
const HELMETS = ['M-.72-.16Q-.6-.7 0-1.12Q.6-.7 .72-.16Z', 'M-.92-.14L-.6-.34A.6 .5 0 0 1 .6-.34L.92-.14Z'];
const PLUME = 'M0-.78Q-.1-1.4 .75-1.2Q.45-1.05 .5-.85Q.25-.95 0-.78Z';
const ROUND_SHIELD = 'M0 6a6 6 0 1 0 12 0a6 6 0 1 0-12 0';
const SHIELDS = ['M.6 0H11.4V5Q11 11 6 14Q1 11 .6 5Z', ROUND_SHIELD];
const BOSS = 'M6 0V12M0 6H12M4.5 6a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0';
/** Centimetres across a shield. */
const SHIELD_SIZE = 1.15;

export interface Costume {
  /** Null for a viking. */
  readonly wearer: { side: number; pencil: Pencil } | null;
  /** 1 or -1: the way along its own first axis that it looks. */
  readonly looks: number;
}

/** The face always turns to the player, but the head tilts and tumbles with the body. */
function paintHead(pen: Pen, place: Place, at: Vector, { wearer }: Costume): void {
  const [neck, crown] = [project(pen.camera, at), project(pen.camera, plus(at, place.axes[1]))];
  const isDizzy = place.axes[1][1] < DIZZY;
  pen.disc(at, HEAD_RADIUS, SKIN);
  pen.sprite(at, Math.atan2(crown[0] - neck[0], neck[1] - crown[1]), (width) => {
    if (!wearer) {
      pen.doodle(BEARD, FIRE, width * 0.7);
      pen.doodle(HORNS, INK.land, width);
    } else if (wearer.side === 1) pen.doodle(PLUME, wearer.pencil.colour, width * 0.6);
    pen.doodle(
      wearer ? HELMETS[wearer.side]! : CAP,
      wearer ? wash(wearer.pencil.colour, 0.45) : STEEL,
      width,
    );
    pen.context.translate(0.13 * clamp(dot(place.axes[0], pen.camera.right) * 2, -1, 1), 0);
    pen.doodle(isDizzy ? CROSSED_EYES : EYES, null, isDizzy ? 0.08 : 0.15);
    if (isDizzy) pen.doodle(GASP, pen.ink, 0);
    else if (wearer) pen.doodle(SMILE, null, 0.07);
  });
}

function paintShield(pen: Pen, { axes }: Place, at: Vector, { wearer }: Costume): void {
  const step = SHIELD_SIZE / HATCH_TILE;
  const outline = wearer ? SHIELDS[wearer.side]! : ROUND_SHIELD;
  pen.flat(at, plus([0, 0, 0], axes[2], step), plus([0, 0, 0], axes[1], -step), () => {
    pen.context.translate(-HATCH_TILE / 2, -HATCH_TILE / 2);
    pen.doodle(outline, wearer ? INK.land : WOOD, 0);
    pen.apart(() => {
      pen.context.clip(new Path2D(outline));
      if (wearer) pen.doodle(wearer.pencil.hatch, null, wearer.pencil.width * 1.2, wearer.pencil.colour);
      else pen.doodle(BOSS, null, 0.8);
    });
    pen.doodle(outline, null, 1);
  });
}

export function paintFigure(pen: Pen, box: Box, costume: Costume): void {
  const { wearer, looks } = costume;
  const [ahead, up, right] = box.axes;
  const turned = (axis: Vector): Vector => plus([0, 0, 0], axis, looks);
  const place: Place = { at: box.at, axes: [turned(ahead), up, turned(right)] };
  const at = (...point: Vector): Vector => pointIn(place, point);
  const [girth, top] = box.half;
  const cloth = wearer ? wash(wearer.pencil.colour, 0.82) : FUR;
  const hoop = (height: number, radius: number): Vector[] => ring(at(0, height, 0), ahead, right, radius, 10);
  const isDizzy = up[1] < DIZZY;
  const [head, shield] = [at(0, top - 0.85, 0), at(girth, -0.35, -0.3)];
  const hand = isDizzy ? at(0.1, 0.8, 1.15) : at(0.3, -0.25, 0.85);

  const paintBody = (): void => {
    for (const leg of [-1, 1]) {
      const foot = leg * (isDizzy ? 0.55 : 0.32);
      pen.rod([at(0, -0.8, leg * 0.28), at(0, 0.16 - top, foot), at(0.35, 0.16 - top, foot)], 0.3, INK.faint);
    }
    pen.blob([...hoop(-0.95, girth * 0.9), ...hoop(top - 1.45, girth * 0.55)], cloth);
    paintHead(pen, place, head, costume);
  };
  const paintArm = (): void => {
    pen.rod([at(0, 0.15, 0.5), hand], 0.3, cloth);
    const tip = plus(hand, up, 1.45);
    if (!isDizzy) pen.rod([hand, tip], 0.16, wearer ? STEEL : WOOD);
    if (!isDizzy && !wearer) pen.polygon([plus(tip, up, -0.3), at(0.3, 1.3, 1.4), at(0.3, 0.5, 1.4)], STEEL);
    pen.disc(hand, 0.19, SKIN, pen.widthAt(hand) * 0.7);
  };
  const parts: Part[] = [
    [at(0, 0, 0), paintBody],
    [at(0.3, 0, 0.85), paintArm],
    [at(girth, 0, -0.1), () => paintShield(pen, place, shield, costume)],
  ];
  pen.parts(parts);
}
