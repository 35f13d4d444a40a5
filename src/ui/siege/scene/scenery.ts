import { clamp } from '../../../base/arithmetic';
import { SHIP, VOLCANO, type Vector } from '../../../game/siege/field';
import { INK, PENCILS } from '../../kit/pencils';
import { wash } from './masonry';
import { FIRE, WOOD, type Pen, type Thing } from './pen';
import { between, boxIn, dot, facing, levelRing, minus, plus, pointIn, ring, shares } from './space';

const ROCK = '#cdbba6';
const HULL = '#c99a5e';
const RED = PENCILS[0].colour;
const CRATER = 2.4;
const MAST = 15;
const PUFF = 'M-1 .5A.6 .6 0 0 1-.8-.5A.75 .75 0 0 1 .55-.6A.6 .6 0 0 1 1 .5Q0 .9-1 .5Z';

/** 0 while looking from one base to the other, when smoke and sail would hide the target, and 1 from elsewhere. */
const clearanceOf = ({ camera }: Pen): number => clamp((0.92 - Math.abs(camera.forward[0])) * 14, 0, 1);

function paintVolcano(pen: Pen, at: Vector): void {
  const { radius, height } = VOLCANO;
  const towardsEye = Math.atan2(pen.camera.eye[2] - at[2], pen.camera.eye[0] - at[0]);
  const onSlope = (angle: number, down: number): Vector => {
    const out = CRATER + (radius - CRATER) * down;
    return plus(at, [out * Math.cos(angle), height * (1 - down), out * Math.sin(angle)]);
  };
  const crater = levelRing(plus(at, [0, height, 0]), CRATER);
  pen.blob([...levelRing(at, radius, 24), ...crater], ROCK);
  for (let index = 0; index < 18; index++) {
    const angle = (index * Math.PI) / 9;
    if (Math.cos(angle - towardsEye) < 0.1) continue;
    const reach = 0.25 + 0.13 * ((index * 7) % 5);
    const flow = shares(5).map((share) => onSlope(angle + 0.07 * Math.sin(index + share * 7), share * reach));
    if (index % 2 === 0) pen.rod(flow, 0.85, FIRE);
    else pen.line([onSlope(angle, reach), onSlope(angle, 0.94)], pen.widthAt(at) * 0.6, INK.faint);
  }
  pen.polygon(crater, FIRE);
  pen.polygon(levelRing(plus(at, [0, height, 0]), CRATER / 2), INK.highlighter, 0);
  pen.apart(() => {
    pen.context.globalAlpha = clearanceOf(pen);
    for (const puff of [0, 1, 2])
      pen.sprite(plus(at, [puff * puff * 0.7, height + 2.2 + puff * 2.8, 0]), puff * 0.3, (width) => {
        const size = 1 + puff * 0.6;
        pen.context.scale(size, size);
        pen.doodle(PUFF, INK.land, width / size, INK.faint);
      });
  });
}

function paintShip(pen: Pen, middle: Vector): void {
  const place = facing(middle, [0, 0, 1]);
  const at = (...point: Vector): Vector => pointIn(place, point);
  const [long, wide, high] = [SHIP.length / 2, SHIP.beam / 2, SHIP.height];
  const near = Math.sign(dot(place.axes[2], minus(pen.camera.eye, middle))) || 1;
  /** `along` runs from -1 to 1, and `up` from the keel to the rail. */
  const onHull = (side: number, along: number, up: number): Vector =>
    at(
      along * long * (0.72 + 0.28 * up),
      up * (high - 0.8 + 1.8 * along ** 4),
      side * wide * (1 - along * along) * (0.5 + 0.5 * up),
    );
  const strake = (side: number, up: number): Vector[] =>
    shares(13).map((share) => onHull(side, share * 2 - 1, up));
  pen.polygon(
    levelRing([0, 0, 0], 1, 20).map(([x, , z]) => at(x * (long + 2), 0, z * (wide + 3))),
    INK.sea,
    0,
  );
  for (const side of [-near, near]) pen.polygon([...strake(side, 1), ...strake(side, 0).reverse()], HULL);
  pen.polygon([...strake(-near, 1), ...strake(near, 1).reverse()], WOOD);
  for (const up of [0.3, 0.6]) pen.line(strake(near, up), pen.widthAt(middle) * 0.5);
  shares(7).forEach((share, index) => {
    const boss = onHull(near, share * 1.3 - 0.65, 0.85);
    pen.polygon(
      ring(boss, place.axes[0], place.axes[1], 0.95, 12),
      index % 2 ? INK.highlighter : wash(RED, 0.8),
    );
    pen.disc(boss, 0.2, INK.graphite, 0);
  });
  const neck = (end: number): Vector[] => [
    at(end * (long - 0.4), high + 0.4, 0),
    at(end * (long + 0.5), high + 2, 0),
    at(end * long, high + 3.6, 0),
  ];
  pen.rod([...neck(-1), at(1 - long, high + 3.8, 0), at(1.2 - long, high + 3, 0)], 0.8, HULL);
  pen.rod(neck(1), 1, HULL);
  // prettier-ignore
  const head = [[-0.8, 3.2], [-1.3, 5.6], [0, 4.8], [2.5, 4.5], [2.5, 3.9], [1, 3.8], [2.1, 3.1]] as const;
  pen.polygon(
    head.map(([ahead, up]) => at(long + ahead, high + up, 0)),
    HULL,
  );
  pen.disc(at(long + 0.3, high + 4.2, 0), 0.2, INK.graphite, 0);
  pen.apart(() => {
    pen.context.globalAlpha = clearanceOf(pen);
    pen.rod([at(-3, high - 1, 0), at(-3, MAST + 1, 0)], 0.45, WOOD);
    const seam = (share: number): Vector[] =>
      shares(5).map((down) => {
        const top = between(at(-7, MAST, -3), at(1, MAST, 3), share);
        return plus(top, [Math.sin(down * 2.6), -down * 7.5, Math.sin(down * 2.6)]);
      });
    for (let stripe = 0; stripe < 5; stripe++)
      pen.polygon(
        [...seam(stripe / 5), ...seam((stripe + 1) / 5).reverse()],
        stripe % 2 ? INK.land : wash(RED, 0.8),
      );
  });
}

export const volcanoAt = (at: Vector): Thing => ({
  box: boxIn(facing(at), [0, VOLCANO.height / 2, 0], [VOLCANO.radius, VOLCANO.height / 2, VOLCANO.radius]),
  paint: (pen) => paintVolcano(pen, at),
});

export const shipAt = (at: Vector): Thing => ({
  box: boxIn(facing(at), [0, SHIP.height / 2, 0], [SHIP.beam / 2, SHIP.height / 2, SHIP.length / 2]),
  paint: (pen) => paintShip(pen, at),
});
