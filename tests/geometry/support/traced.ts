import { below, between, pick, type Random } from '../../../src/base/random';
import { lengthOf } from '../../../src/geometry/line';
import type { Pair, Point } from '../../../src/geometry/map';
import { along, distance } from '../../../src/geometry/plane';
import { draw, sampled, shaky } from './pencil';

/** Strokes that draw a known map, with the pairs that must and must not come out as neighbours. */
export interface TracedMap {
  strokes: Point[][];
  neighbours: Pair[];
  strangers: Pair[];
}

/** A cell's edge runs from `from` to the next edge's; `beyond` is the cell across it, or -1 for sea. */
interface Edge {
  from: Point;
  beyond: number;
}

const [LEFT, TOP, RIGHT, BOTTOM] = [60, 60, 1540, 940];
/** Borders shorter than this, and cells closer than this, may go either way. */
const DOUBT = 40;

export function tracedMap(random: Random, count: number): TracedMap {
  const sites = spreadSites(random, count);
  const cells = sites.map((_, index) => cellOf(sites, index));
  const [phaseX, phaseY] = [between(random, 0, 7), between(random, 0, 7)];
  const bent = ([x, y]: Point): Point => [
    x + 14 * Math.sin(y / 47 + phaseX),
    y + 14 * Math.sin(x / 53 + phaseY),
  ];
  const sides = cells.map((cell) =>
    cell.map(({ from, beyond }, index) => {
      const line = sampled([from, cell[(index + 1) % cell.length]!.from], 7).map(bent);
      return { beyond, line, isLong: lengthOf(line) >= DOUBT };
    }),
  );

  const order = [below(random, count)];
  while (order.length < count) {
    const frontier = order.flatMap((cell) => sides[cell]!).filter((side) => side.isLong && side.beyond >= 0);
    const next = frontier.filter((side) => !order.includes(side.beyond));
    if (next.length === 0) break;
    order.push(pick(random, next).beyond);
  }

  const map: TracedMap = { strokes: [], neighbours: [], strangers: [] };
  order.forEach((cell, turn) => {
    const earlier = order.slice(0, turn);
    const own = sides[cell]!.map(({ line, beyond }) => ({ line, isCoast: earlier.includes(beyond) }));
    map.strokes.push(strokeRound(random, own, bent(sites[cell]!)));
    earlier.forEach((other, index) => {
      if (sides[cell]!.some((side) => side.beyond === other && side.isLong))
        map.neighbours.push([index, turn]);
      const apart = (a: Edge): boolean => cells[other]!.every((b) => distance(a.from, b.from) > DOUBT);
      if (cells[cell]!.every(apart)) map.strangers.push([index, turn]);
    });
  });
  return map;
}

/** Everything about a drawn map that differs from what was meant. */
export function misreadings({ strokes, neighbours, strangers }: TracedMap, zoom = 1): string[] {
  const { borders, outcomes } = draw(strokes, zoom);
  const names = (pairs: Pair[]): string[] => pairs.map((pair) => pair.toSorted((a, b) => a - b).join('-'));
  return [
    ...outcomes.flatMap((outcome, index) => (outcome === 'country' ? [] : [`stroke ${index}: ${outcome}`])),
    ...names(neighbours).flatMap((pair) => (borders.includes(pair) ? [] : [`no border ${pair}`])),
    ...names(strangers).flatMap((pair) => (borders.includes(pair) ? [`false border ${pair}`] : [])),
  ];
}

/** One of three habits: an arc from coast to coast, a loop that traces the coast, or one that overlaps it. */
function strokeRound(random: Random, sides: { line: Point[]; isCoast: boolean }[], site: Point): Point[] {
  const habit = pick(random, ['arc', 'trace', 'overlap']);
  const departures = sides.flatMap((side, index) =>
    !side.isCoast && sides.at(index - 1)!.isCoast ? [index] : [],
  );
  const fromHere = <T>(items: T[], start: number): T[] => [...items.slice(start), ...items.slice(0, start)];
  const arc = fromHere(sides, departures[0] ?? 0).flatMap((side) => (side.isCoast ? [] : side.line));
  let line: Point[];
  if (habit === 'arc' && departures.length === 1 && lengthOf(arc) > 3 * DOUBT) {
    line = arc.slice(below(random, 3), arc.length - below(random, 3));
  } else {
    const inland = (point: Point): Point => along(point, site, -12 / distance(point, site));
    const ring = sides.flatMap((side) =>
      habit === 'overlap' && side.isCoast ? side.line.map(inland) : side.line,
    );
    const loop = fromHere(ring, below(random, ring.length));
    line = [...loop, ...loop].slice(0, loop.length + below(random, 9) - 4);
  }
  return shaky(random, random() < 0.5 ? line : line.reverse(), 2.5);
}

function spreadSites(random: Random, count: number): Point[] {
  const spacing = 0.7 * Math.sqrt(((RIGHT - LEFT) * (BOTTOM - TOP)) / count);
  const sites: Point[] = [];
  while (sites.length < count) {
    const site: Point = [between(random, LEFT + 20, RIGHT - 20), between(random, TOP + 20, BOTTOM - 20)];
    if (sites.every((other) => distance(site, other) > spacing)) sites.push(site);
  }
  return sites;
}

/** The Voronoi cell of a site: the frame, cut by the bisector with every other site. */
function cellOf(sites: readonly Point[], index: number): Edge[] {
  const frame: Point[] = [
    [LEFT, TOP],
    [RIGHT, TOP],
    [RIGHT, BOTTOM],
    [LEFT, BOTTOM],
  ];
  let cell = frame.map((from): Edge => ({ from, beyond: -1 }));
  sites.forEach((other, beyond) => {
    if (beyond === index) return;
    const outside = (point: Point): number =>
      distance(point, sites[index]!) ** 2 - distance(point, other) ** 2;
    cell = cell.flatMap((edge, at, edges) => {
      const to = edges[(at + 1) % edges.length]!.from;
      const [start, end] = [outside(edge.from), outside(to)];
      const from = along(edge.from, to, start / (start - end));
      if (start <= 0) return end <= 0 ? [edge] : [edge, { from, beyond }];
      return end <= 0 ? [{ from, beyond: edge.beyond }] : [];
    });
  });
  return cell;
}
