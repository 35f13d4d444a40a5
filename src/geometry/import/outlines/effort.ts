import { Unusable } from '../result';
import { MAX_EFFORT } from '../tolerances';

/** Is told of steps before they are taken, and refuses the map once there have been too many. Gives those left. */
export type Effort = (steps: number) => number;

/**
 * Comparing outlines is quadratic where thousands of them crowd one place, which no real map's do. Counting
 * steps, unlike a clock, gives the same answer on every device.
 */
export function limitedEffort(): Effort {
  let left = MAX_EFFORT;
  return (steps) => {
    left -= steps;
    if (left < 0) throw new Unusable('too-tangled');
    return left;
  };
}
