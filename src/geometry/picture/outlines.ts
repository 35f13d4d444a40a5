import { addTo } from '../../base/lists';
import { countryFrom } from '../label';
import { lengthOf } from '../line';
import { pairOf, type Country, type MultiPolygon, type Pair, type Point, type Ring } from '../map';
import { along, polygonContains, ringArea, signedArea } from '../plane';
import type { Arc } from './arcs';
import { WATER } from './land';
import { smoothed } from './smooth';
import { OUTLINE } from './tolerances';

type Stretch = Pick<Arc, 'from' | 'to' | 'points'>;

/** Joins stretches end to end. A walk that comes back to a junction has closed a ring, so no ring touches itself. */
function ringsOf(stretches: readonly Stretch[]): Ring[] {
  const starting = new Map<number, Stretch[]>();
  for (const stretch of stretches) addTo(starting, stretch.from, stretch);
  const rings: Ring[] = [];
  for (const start of starting.keys()) {
    const walk: Stretch[] = [];
    for (let next = starting.get(start)!.pop(); next; next = starting.get(next.to)!.pop()) {
      const { to } = next;
      walk.push(next);
      const first = walk.findIndex(({ from }) => from === to);
      if (first < 0) continue;
      const points = walk.splice(first).flatMap((stretch) => stretch.points.slice(1));
      rings.push([points.at(-1)!, ...points]);
    }
  }
  return rings;
}

const isClockwise = (ring: Ring): boolean => signedArea(ring) > 0;

/** With the land on their right, outlines run clockwise and holes the other way. */
function polygonsOf(rings: readonly Ring[]): MultiPolygon {
  const polygons = rings
    .filter(isClockwise)
    .sort((a, b) => ringArea(b) - ringArea(a))
    .map((outline) => [outline]);
  for (const hole of rings.filter((ring) => !isClockwise(ring))) {
    polygons.findLast(([outline]) => polygonContains([outline!], along(hole[0]!, hole[1]!, 0.5)))?.push(hole);
  }
  return polygons;
}

export interface Outlines {
  /** Each country's number among the pixels. */
  readonly numbers: readonly number[];
  readonly countries: readonly Country[];
  readonly borders: readonly Pair[];
}

/** Rows of this height, in sheet units, are lettered from left to right. */
const ROW = 140;

/** Each arc is smoothed once and serves both of its sides, so that they share it exactly. */
export function outlinesOf(
  arcs: readonly Arc[],
  place: (pixel: Point) => Point,
  shortestBorder: number,
): Outlines {
  const lines = smoothed(
    arcs.map(({ points }) => points.map(place)),
    OUTLINE.points / 2,
  );
  const stretches = new Map<number, Stretch[]>();
  const add = (number: number, stretch: Stretch): void => {
    if (number !== WATER) addTo(stretches, number, stretch);
  };
  arcs.forEach(({ left, right, from, to }, index) => {
    add(right, { from, to, points: lines[index]! });
    add(left, { from: to, to: from, points: lines[index]!.toReversed() });
  });
  const rankOf = ({ centre: [x, y] }: Country): number => Math.floor(y / ROW) * 10_000 + x;
  const found = [...stretches]
    .map(([number, own]) => ({ number, country: countryFrom(polygonsOf(ringsOf(own))) }))
    .sort((a, b) => rankOf(a.country) - rankOf(b.country));
  const numbers = found.map(({ number }) => number);

  const shared = new Map<string, { pair: Pair; length: number }>();
  arcs.forEach(({ left, right }, index) => {
    if (left === WATER || right === WATER) return;
    const pair = pairOf(numbers.indexOf(left), numbers.indexOf(right));
    shared.set(String(pair), {
      pair,
      length: (shared.get(String(pair))?.length ?? 0) + lengthOf(lines[index]!),
    });
  });
  const borders = [...shared.values()]
    .filter(({ length }) => length >= shortestBorder)
    .map(({ pair }) => pair);
  return { numbers, countries: found.map(({ country }) => country), borders };
}
