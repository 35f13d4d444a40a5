import { below, between, type Random } from '../../base/random';
import type { Point } from '../map';
import { along } from '../plane';
import { warp } from './noise';
import { pointFrom, type Site } from './sites';

/** Loops have corners, because round countries do not look like a map. */
const CORNERS = { least: 5, most: 7 } as const;
/** How far a corner is from the centre, in radii. On average the loop is as large as its circle. */
const REACH = { least: 0.95, most: 1.3 } as const;
/** How far a corner slips round the loop, as a share of the way to the next. */
const SLIP = 0.25;
/** The pen's wobble and its drift, in radii. */
const BENDS = [
  { spacing: 0.28, depth: 0.04 },
  { spacing: 0.7, depth: 0.16 },
] as const;
const POINTS_A_SIDE = 11;

/** A closed stroke such as a hand would make round a place. */
export function loopRound(random: Random, { centre, radius }: Site): Point[] {
  const count = CORNERS.least + below(random, CORNERS.most - CORNERS.least + 1);
  const start = random();
  const corners = Array.from({ length: count }, (_, corner) =>
    pointFrom(
      [0, 0],
      start + (corner + between(random, -SLIP, SLIP)) / count,
      between(random, REACH.least, REACH.most),
    ),
  );
  const straight = corners.flatMap((to, corner) =>
    Array.from({ length: POINTS_A_SIDE }, (_, step) =>
      along(corners.at(corner - 1)!, to, step / POINTS_A_SIDE),
    ),
  );
  const bends = BENDS.map((bend) => warp(random, bend));
  const loop = blunted(blunted(straight)).map((point): Point => {
    const [x, y] = bends.reduce((moved, bend) => bend(moved), point);
    return [centre[0] + radius * x, centre[1] + radius * y];
  });
  return [...loop, loop[0]!];
}

function blunted(loop: readonly Point[]): Point[] {
  return loop.map((point, index) => along(loop.at(index - 1)!, point, 0.5));
}
