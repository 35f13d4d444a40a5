import { boxOfBoxes } from './boxes';
import { chartOf, COLUMNS, middleOf, ROWS, SEA, SQUARE, type Chart } from './chart';
import type { Line } from './line';
import { SHEET, type Country, type Point } from './map';
import { countryBox } from './picking';
import { along, distance } from './plane';
import { nearestOn, type Stretches } from './stretches';

/** Squares of sea that are left round the map, to sail round it. */
const MARGIN = 3;
/** Squares that a lane keeps from a border where it lands, and that are cut from each side of a corner. */
const [HARBOUR, CORNER] = [2, 2];
/** A straight line is given up once it has been blocked for this many squares of the way. */
const LOOK_AHEAD = 8;
/** What a square costs to cross. Land may be crossed, since a country may have no coast. */
const TOLL = { sea: 2, shore: 3, land: 30 } as const;
/** Steps across and down, and their lengths in fifths of a square. */
// prettier-ignore
const STEPS = [[1, 0, 5], [0, 1, 5], [-1, 0, 5], [0, -1, 5], [1, 1, 7], [1, -1, 7], [-1, 1, 7], [-1, -1, 7]] as const;

const squareAt = ([x, y]: Point): number => Math.floor(y / SQUARE) * COLUMNS + Math.floor(x / SQUARE);

/** The shortest way from one coast to another that keeps off the land as far as it can. */
export function seaRoute(countries: readonly Country[], from: Stretches, to: Stretches): Line {
  const { onto, back, isCharted } = fitting(countries);
  const fitted = countries.map((country) => ({
    ...country,
    polygons: country.polygons.map((polygon) => polygon.map((ring) => ring.map(onto))),
  }));
  const chart = chartOf(fitted);
  const tolls = tollsOf(chart, isCharted);
  const squaresOn = (coast: Stretches): number[] => {
    const squares = coast.flatMap(({ line }) =>
      line.slice(1).flatMap((end, index) => squaresAlong(onto(line[index]!), onto(end))),
    );
    const harbours = squares.filter((square) => isHarbour(chart, middleOf(square)));
    return harbours.length > 0 ? harbours : squares;
  };
  const way = pulledTight(cheapestWay(tolls, squaresOn(from), new Set(squaresOn(to))), tolls);
  const points = way.map((square) => back(middleOf(square)));
  const line = [nearestOn(from, points[0]!)!, ...points.slice(1, -1), nearestOn(to, points.at(-1)!)!];
  const cut = distance(back([0, 0]), back([CORNER * SQUARE, 0]));
  return blunted(blunted(line, cut), cut);
}

/** A place on a coast that is well away from any border, where it is plain whose lane it is. */
function isHarbour(chart: Chart, [x, y]: Point): boolean {
  const around = STEPS.map(([across, down]) =>
    chart.at([x + HARBOUR * SQUARE * across, y + HARBOUR * SQUARE * down]),
  );
  return around.includes(SEA) && new Set(around).size <= 2;
}

function blunted(line: Line, cut: number): Line {
  const towards = (corner: Point, next: Point): Point =>
    along(corner, next, Math.min(1 / 4, cut / distance(corner, next)));
  return line.flatMap((corner, index) => {
    const [before, after] = [line[index - 1], line[index + 1]];
    return before && after ? [towards(corner, before), towards(corner, after)] : [corner];
  });
}

/** A chart is of the sheet, so a map at another scale is fitted to that. */
function fitting(countries: readonly Country[]): Record<'onto' | 'back', (point: Point) => Point> & {
  isCharted: (point: Point) => boolean;
} {
  const { left, top, right, bottom } = boxOfBoxes(countries.map(countryBox));
  const margin = MARGIN * SQUARE;
  const scale = Math.min(
    (SHEET.width - 2 * margin) / (right - left),
    (SHEET.height - 2 * margin) / (bottom - top),
  );
  return {
    onto: ([x, y]) => [margin + (x - left) * scale, margin + (y - top) * scale],
    back: ([x, y]) => [left + (x - margin) / scale, top + (y - margin) / scale],
    isCharted: ([x, y]) => x < (right - left) * scale + 2 * margin && y < (bottom - top) * scale + 2 * margin,
  };
}

/** A square that is off the chart has no toll, and is never entered. The outermost are, so no step wraps round. */
function tollsOf(chart: Chart, isCharted: (point: Point) => boolean): Uint8Array {
  const tolls = new Uint8Array(COLUMNS * ROWS).map((_, square) => {
    const [x, y] = middleOf(square);
    if (Math.min(x, y) < SQUARE || !isCharted([x + SQUARE, y + SQUARE])) return 0;
    return chart.at([x, y]) === SEA ? TOLL.sea : TOLL.land;
  });
  for (const point of chart.shore) tolls[squareAt(point)] = TOLL.shore;
  return tolls;
}

function squaresAlong(from: Point, to: Point): number[] {
  const steps = Math.ceil((2 * distance(from, to)) / SQUARE) || 1;
  return Array.from({ length: steps + 1 }, (_, step) => squareAt(along(from, to, step / steps)));
}

/** Dijkstra's search. Costs are small whole numbers, so a list for each cost is its queue. */
function cheapestWay(tolls: Uint8Array, starts: number[], ends: ReadonlySet<number>): number[] {
  const costs = new Float64Array(tolls.length).fill(Infinity);
  const before = new Int32Array(tolls.length).fill(-1);
  for (const start of starts) costs[start] = 0;
  const queue: (number[] | undefined)[] = [starts];
  for (let cost = 0; cost < queue.length; cost++) {
    for (const square of queue[cost] ?? []) {
      if (costs[square] !== cost) continue;
      if (ends.has(square)) {
        const way = [square];
        while (before[way.at(-1)!]! >= 0) way.push(before[way.at(-1)!]!);
        return way.reverse();
      }
      for (const [across, down, length] of STEPS) {
        const next = square + across + down * COLUMNS;
        const total = cost + length * (tolls[next] ?? 0);
        if (total === cost || total >= costs[next]!) continue;
        [costs[next], before[next]] = [total, square];
        (queue[total] ??= []).push(next);
      }
    }
  }
  return [starts[0]!, ...[...ends].slice(0, 1)];
}

/** Drops the corners that a straight line can skip without coming closer to land. */
function pulledTight(way: readonly number[], tolls: Uint8Array): number[] {
  const tight = [way[0]!];
  for (let from = 0; from < way.length - 1;) {
    let [to, worst] = [from + 1, 0];
    for (let further = to + 1; further < Math.min(way.length, to + LOOK_AHEAD); further++) {
      worst = Math.max(worst, tolls[way[further - 1]!]!);
      if (worst === TOLL.land && tolls[way[further - 1]!] !== tolls[way[from + 1]!]) break;
      const between = squaresAlong(middleOf(way[from]!), middleOf(way[further]!));
      const isClear = (square: number): boolean =>
        tolls[square]! <= worst || square === way[from] || square === way[further];
      if (between.every(isClear)) to = further;
    }
    tight.push(way[to]!);
    from = to;
  }
  return tight;
}
