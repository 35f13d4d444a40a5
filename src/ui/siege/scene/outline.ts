import { clamp } from '../../../base/arithmetic';
import type { Spot } from './camera';

/** Positive if a path through the three turns clockwise on the screen. */
const turnOf = (a: Spot, b: Spot, c: Spot): number =>
  (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/** The convex hull, always wound the same way, so that many can be filled as one. */
export function hullOf(spots: readonly Spot[]): Spot[] {
  const chain = (sorted: readonly Spot[]): Spot[] => {
    const kept: Spot[] = [];
    for (const spot of sorted) {
      while (kept.length > 1 && turnOf(kept.at(-2)!, kept.at(-1)!, spot) <= 0) kept.pop();
      kept.push(spot);
    }
    return kept.slice(0, -1);
  };
  const sorted = spots.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [...chain(sorted), ...chain(sorted.toReversed())];
}

export function distanceToEdge([x, y]: Spot, outline: readonly Spot[]): number {
  return Math.min(
    ...outline.map((from, index) => {
      const to = outline[(index + 1) % outline.length]!;
      const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
      const along = ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1);
      const share = clamp(along, 0, 1);
      return Math.hypot(x - from[0] - share * dx, y - from[1] - share * dy);
    }),
  );
}
