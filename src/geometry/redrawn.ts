import { lengthOf, type Line } from './line';
import type { Point } from './map';
import { along, distance } from './plane';
import { nearestOn, stretchesOf } from './stretches';
import { REDRAWN, type Finger } from './tolerances';

/**
 * What is left of an unfinished line when a new stroke has gone over it. Somebody whose line fell short often draws
 * it again, and the two would otherwise be joined into a hairpin. Null if the stroke only meets or crosses it.
 */
export function leftBeside(older: Line, newer: Line, finger: Finger): Point[][] | null {
  const length = lengthOf(older);
  const reach = Math.min(REDRAWN.ofReach * finger.reach, REDRAWN.ofShortLine * length);
  const stroke = stretchesOf([[newer]]);
  const remains: Point[][] = [[]];
  for (let index = 1; index < older.length; index++) {
    const [from, to] = [older[index - 1]!, older[index]!];
    const steps = Math.ceil(distance(from, to) / (finger.gap / 2));
    for (let step = index === 1 ? 0 : 1; step <= steps; step++) {
      const point = along(from, to, step / steps);
      if (nearestOn(stroke, point, reach)) remains.push([]);
      else remains.at(-1)!.push(point);
    }
  }
  const covered = remains.reduce((rest, part) => rest - lengthOf(part), length);
  const isRedrawn = covered > Math.min(REDRAWN.overshoots * finger.overshoot, REDRAWN.most * length);
  return isRedrawn ? remains.filter((part) => lengthOf(part) >= finger.tap) : null;
}
