import { clamp } from '../../../base/arithmetic';
import type { Vector } from '../../../game/siege/field';
import { GRAVITY, type Launch } from '../../../game/siege/launch';
import { INK, PENCILS } from '../../kit/pencils';
import { scaleAt } from './camera';
import type { Pen, Thing } from './pen';
import { facing, lengthOf, minus, plus, shares } from './space';

export const REFUSAL = PENCILS[0].colour;
/** Seconds of the flight that the aim gives away. */
const STUB = 0.13;
/** Centimetres between the dots of a trace. */
const DOT_GAP = 3;
const CROSS = 'M-1.3-1.4Q.1-.2 1.4 1.3M1.3-1.4Q-.2-.1-1.3 1.4';
const BURST = 'M0-2V-3M1.5-1.5L2.4-2.3M2.1 0H3.2M1.5 1.4L2.1 2M-1.5 1.4L-2.2 2.1M-2.1 0H-3M-1.5-1.5L-2.3-2.4';

function paintDot(pen: Pen, at: Vector, pixels: number, colour: string): void {
  pen.disc(at, (pixels * pen.unit) / scaleAt(pen.camera, at), colour, pen.unit, INK.paper);
}

/** The dots are things like any other, so that a wall hides those behind it. */
export function dotsOf(trace: readonly Vector[]): Thing[] {
  const dots: Vector[] = [];
  for (const point of trace)
    if (!dots[0] || lengthOf(minus(point, dots.at(-1)!)) >= DOT_GAP) dots.push(point);
  return dots.map((at) => ({
    box: { ...facing(at), half: [0.2, 0.2, 0.2] },
    paint: (pen) => paintDot(pen, at, clamp(scaleAt(pen.camera, at) * 0.22, 1.8, 3), INK.faint),
  }));
}

export function paintAim(pen: Pen, { from, velocity }: Launch): void {
  for (const share of shares(6).slice(1)) {
    const time = STUB * share;
    const at = plus(plus(from, velocity, time), [0, (-GRAVITY * time * time) / 2, 0]);
    paintDot(pen, at, 4.6 - 2 * share, INK.graphite);
  }
}

/** An arrow on the table under the aim, which shows the direction without the climb. */
export function paintHeading(pen: Pen, { from, velocity }: Launch): void {
  const onTable = (time: number, right = 0): Vector => {
    const [x, , z] = plus(from, velocity, time);
    return [x, 0, z + right];
  };
  pen.line([onTable(STUB / 2), onTable(STUB * 3)], 2 * pen.unit, INK.lane);
  pen.polygon([onTable(STUB * 2.6, -1.1), onTable(STUB * 3.2), onTable(STUB * 2.6, 1.1)], INK.lane, 0);
}

/** A dashed line down to the ball's shadow, which tells its height. */
export function paintPlumbLine(pen: Pen, ball: Vector): void {
  pen.apart(() => {
    pen.context.setLineDash([3 * pen.unit, 6 * pen.unit]);
    pen.line([[ball[0], 0, ball[2]], ball], pen.unit, INK.faint);
  });
}

export function paintCross(pen: Pen, at: Vector): void {
  pen.sprite(at, 0, (width) => {
    pen.doodle(CROSS, null, width * 3.6, INK.land);
    pen.doodle(CROSS, null, width * 2, REFUSAL);
  });
}

/** Strokes that fly out from a knock as `share` goes from 0 to 1. */
export function paintBurst(pen: Pen, at: Vector, share: number): void {
  pen.sprite(at, 0, (width) => {
    pen.context.scale(0.8 + share, 0.8 + share);
    pen.context.globalAlpha = 1 - share * share;
    pen.doodle(BURST, null, width * 3, INK.highlighter);
    pen.doodle(BURST, null, width);
  });
}
