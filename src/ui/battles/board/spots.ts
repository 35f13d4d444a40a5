import type { Point } from '../../../geometry/map';
import { along, distance, type Box } from '../../../geometry/plane';
import { boxAt, Claims, overlap, type Size } from './claims';

/** All lengths here are in pixels. This much of every country stays uncovered, to be seen and tapped. */
const DOT = { width: 3, height: 3 };
/** A country with a smaller radius would be lost under its number. */
const LEAST_ROOM = 2.5;
/** How far a label may slide, as shares of its size, and still be read as its country's without a leader. */
// prettier-ignore
const SLIDES: readonly Point[] = [
  [0, 0], [0, -0.18], [0, 0.18], [-0.16, 0], [0.16, 0], [0, -0.38], [0, 0.38], [-0.33, 0], [0.33, 0],
  [-0.2, -0.3], [0.2, -0.3], [-0.2, 0.3], [0.2, 0.3],
];
/** Round a moved label, for its frame. */
const FRAME = 3;
const SHORTEST_LEADER = 4;
const SEARCH_STEP = 4;
/** How much further a label will go to lie in the sea, to keep its leader clear of writing, and to stay in sight. */
const DETOUR = { land: 22, crossing: 14, outside: 160 };

export interface Site {
  readonly centre: Point;
  /** The radius of the largest circle in the country. */
  readonly room: number;
  readonly size: Size;
}

export const framed = ({ width, height }: Size): Size => ({
  width: width + 2 * FRAME,
  height: height + FRAME,
});

export const isWithin = (inner: Box, outer: Box): boolean =>
  inner.left >= outer.left &&
  inner.right <= outer.right &&
  inner.top >= outer.top &&
  inner.bottom <= outer.bottom;

function dotsBetween(from: Point, to: Point): Box[] {
  const steps = Math.ceil(distance(from, to) / (2 * SEARCH_STEP));
  return Array.from({ length: steps }, (_, step) => boxAt(along(from, to, (step + 0.5) / steps), DOT));
}

/** Finds every label a spot where it covers no other label, and the middle of no other country. */
export class Spots {
  readonly writing = new Claims();
  readonly leaders = new Claims();
  private readonly sites: readonly Site[];
  /** Null for a label that cannot stay on its country. */
  readonly homes: (Point | null)[];
  /** How many of those smaller writing might have kept there. */
  crowdedOut = 0;

  /** The countries choose from the top down, which packs them closest. */
  constructor(sites: readonly Site[]) {
    this.sites = sites;
    sites.forEach(({ centre }, country) => this.writing.add(boxAt(centre, DOT), country));
    this.homes = sites.map(() => null);
    for (const country of [...sites.keys()].sort((a, b) => sites[a]!.centre[1] - sites[b]!.centre[1])) {
      const { centre, room, size } = sites[country]!;
      if (room < LEAST_ROOM) continue;
      const home = SLIDES.map(([x, y]): Point => [
        centre[0] + x * size.width,
        centre[1] + y * size.height,
      ]).find((spot) => !this.writing.meet(boxAt(spot, size), country));
      if (home) this.writing.add(boxAt(home, size), country);
      else this.crowdedOut++;
      this.homes[country] = home ?? null;
    }
  }

  /** The nearest free spot, all detours counted. There always is one, if only outside the `stage`. */
  moveAside(country: number, stage: Box, isSea: (spot: Point) => boolean): Point {
    const { centre } = this.sites[country]!;
    const size = framed(this.sites[country]!.size);
    const keptClear = boxAt(centre, { width: 2 * SHORTEST_LEADER, height: 2 * SHORTEST_LEADER });
    let best = { spot: centre, cost: Infinity };
    for (
      let reach = size.height / 2 + SHORTEST_LEADER;
      reach < best.cost;
      reach += SEARCH_STEP + reach / 20
    ) {
      const count = 4 * Math.min(16, Math.ceil(reach / SEARCH_STEP));
      for (let step = 0; step < count; step++) {
        const angle = (2 * Math.PI * step) / count;
        const spot: Point = [centre[0] + reach * Math.cos(angle), centre[1] + reach * Math.sin(angle)];
        const box = boxAt(spot, size);
        let cost = reach + (isWithin(box, stage) ? 0 : DETOUR.outside);
        if (cost >= best.cost || overlap(box, keptClear) || this.writing.meet(box, country)) continue;
        if (!isSea(spot)) cost += DETOUR.land;
        if (this.leaders.meet(box, country)) cost += DETOUR.crossing;
        if (cost >= best.cost) continue;
        if (dotsBetween(centre, spot).some((dot) => this.writing.meet(dot, country))) cost += DETOUR.crossing;
        if (cost < best.cost) best = { spot, cost };
      }
    }
    this.writing.add(boxAt(best.spot, size), country);
    for (const dot of dotsBetween(centre, best.spot)) this.leaders.add(dot, country);
    return best.spot;
  }
}
