import type { MultiPolygon, Point, Ring, SheetMap } from '../../../src/geometry/map';
import { rounded } from '../../../src/geometry/plane';

/** Countries in degrees, made to be costly, with about `points` points in all. */
export type Awkward = (points: number) => MultiPolygon[];

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: Math.ceil(count) }, (_, index) => make(index));
const closed = (points: Point[]): Ring => [...points, points[0]!];
const alone = (ring: Ring): MultiPolygon => [[ring]];
const noise = (index: number): number => Math.abs(Math.sin(index * 12.9898) * 43758.5453) % 1;

export const square = (x: number, y: number, width: number, height = width): Ring =>
  closed([
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ]);

function round(count: number, x: number, y: number, radiusAt: (index: number) => number, turns = 1): Point[] {
  return times(count, (index) => {
    const angle = (2 * Math.PI * turns * index) / count;
    return [x + radiusAt(index) * Math.cos(angle), y + radiusAt(index) * Math.sin(angle)];
  });
}

/** `count` things laid out over 10 degrees by 10, each given its corner and the room that it has. */
function grid<T>(count: number, make: (x: number, y: number, side: number, index: number) => T): T[] {
  const across = Math.ceil(Math.sqrt(count));
  const side = 10 / across;
  return times(across ** 2, (index) =>
    make((index % across) * side, Math.floor(index / across) * side, side, index),
  );
}

function comb(points: number, slant: number): Ring {
  const teeth = times(points, (index): Point => {
    const height = index % 4 < 2 ? 0 : 9 + noise(index >> 2);
    return [(10 * Math.ceil(index / 2 - 0.25)) / (points / 2) + slant * height, 1 + height];
  });
  return closed([...teeth, [10, 0], [0, 0]]);
}

function spiral(points: number, turns: number): Ring {
  const wall = (from: number): Point[] =>
    round(points / 2, 5, 5, (index) => from + (10 * index) / points, turns);
  return closed([...wall(0.1), ...wall(0.1 + 2.5 / turns).toReversed()]);
}

/** Shares pieces among 16 countries, by where they lie. */
function inStates(pieces: Ring[]): MultiPolygon[] {
  const stateOf = (ring: Ring): number =>
    Math.floor(Math.abs(ring[0]![0]) / 2.5) + 4 * Math.floor(Math.abs(ring[0]![1]) / 2.5);
  return times(16, (state) => pieces.filter((ring) => stateOf(ring) === state).map((ring) => [ring])).filter(
    ({ length }) => length > 0,
  );
}

export const AWKWARD = {
  coasts: (points) =>
    times(20, (at) =>
      alone(
        closed(
          round(
            points / 20,
            (at % 5) * 2,
            Math.floor(at / 5) * 2,
            (index) => 0.8 + 0.1 * Math.sin((index * 2000) / points) + 0.004 * noise(index),
          ),
        ),
      ),
    ),
  islets: (points) => {
    const islets = grid(points / 5, (x, y, side) => square(x, y + 2.1, side / 2));
    return times(20, (at) => [
      [square(at / 2, 0, 0.5, 2)],
      ...islets.filter(([corner]) => Math.floor(corner![0] * 2) === at).map((ring) => [ring]),
    ]);
  },
  holes: (points) => [
    [[square(-1, -1, 12), ...grid(points / 5, (x, y, side) => square(x, y, side / 2))]],
    alone(square(11, -1, 3)),
  ],
  districts: (points) => inStates(grid(points / 5, (x, y, side) => square(x, y, side))),
  'loose districts': (points) =>
    inStates(grid(points / 5, (x, y, side, at) => square(x, y, side * (0.98 + 0.04 * noise(at))))),
  chessboard: (points) => {
    const squares = grid(points / 5, (x, y, side) => ({
      ring: square(x, y, side),
      colour: Math.round((x + y) / side) % 2,
    }));
    return times(2, (one) => squares.filter(({ colour }) => colour === one).map(({ ring }) => [ring]));
  },
  star: (points) => [
    alone(closed(round(points, 5, 5, (index) => (index % 2 ? 5 : 0.5)))),
    alone(square(10, 4, 2)),
  ],
  saw: (points) => [
    alone(closed(round(points, 5, 5, (index) => (index % 2 ? 5 : 4.95)))),
    alone(square(10, 4, 2)),
  ],
  comb: (points) => [alone(comb(points, 0)), alone(square(0, -2, 10, 2))],
  'slanting comb': (points) => [alone(comb(points, 1)), alone(square(0, -2, 10, 2))],
  'lying comb': (points) => [alone(comb(points, 0).map(([x, y]) => [y, x])), alone(square(-2, 0, 2, 10))],
  spiral: (points) => [alone(spiral(points, 40))],
  'tight spiral': (points) => [alone(spiral(points, points / 100))],
  scribble: (points) => [
    alone(closed(times(points, (index) => [10 * noise(index), 10 * noise(index + 0.5)]))),
  ],
  'one ring many times': (points) => [alone(closed(round(points, 5, 5, () => 5, points / 50)))],
  identical: (points) =>
    times(200, () => alone(closed(round(points / 200, 5, 5, (index) => 4 + noise(index) / 20)))),
  overlapping: (points) =>
    times(200, (at) => alone(closed(round(points / 200, 3 * noise(at), 3 * noise(at + 0.5), () => 4)))),
  'overlapping pieces': (points) => [
    times(points / 5, (at) => [square(9 * noise(at), 9 * noise(at + 0.5), 1)]),
  ],
  nested: (points) => times(200, (at) => alone(closed(round(points / 200, 5, 5, () => (at + 1) / 40)))),
  'nested specks': (points) =>
    times(200, (at) => alone(closed(round(points / 200, 5, 5, () => 5 * 0.93 ** at)))),
  wedges: (points) => {
    const rim = closed(round(200 * Math.ceil(points / 200), 5, 5, () => 5));
    const step = (rim.length - 1) / 200;
    return times(200, (at) => alone(closed([[5, 5], ...rim.slice(at * step, (at + 1) * step + 1)])));
  },
  'long edges': (points) =>
    times(200, (at) =>
      times(points / 1000, (strip) => [square(-80, (at + (strip * 1000) / points) / 4, 160, 200 / points)]),
    ),
  threads: () => times(200, (at) => alone(square(0, at / 1000, 10, 0.001))),
  'far specks': (points) =>
    times(200, (at) =>
      times(points / 1000, (part) => [
        square(300 * noise(at + part / 7) - 150, 120 * noise(at + part / 11 + 0.3) - 60, 0.001),
      ]),
    ),
  'tiny wards': (points) => [
    [[square(-500 / 20, -25, 50), square(0, 0, 0.1)]],
    ...grid(196, (x, y, side) =>
      alone(
        closed([
          ...times(points / 196, (at): Point => [x / 100 + (side * at * 1.96) / points, y / 100]),
          ...square(x / 100, y / 100, side / 100).slice(1, 4),
        ]),
      ),
    ),
  ],
  'one point repeated': (points) => [
    alone([...times(points, (): Point => [0, 0]), ...square(0, 0, 5)]),
    alone(square(5, 0, 5)),
  ],
  'one corner in common': (points) =>
    times(2, (at) =>
      times(points / 8, (part) => [
        closed([
          [5, 5],
          ...round(2, 5, 5, () => 5, 0).map((_, end): Point => [
            5 + 5 * Math.cos(((4 * part + 2 * at + end) * 4 * Math.PI) / points),
            5 + 5 * Math.sin(((4 * part + 2 * at + end) * 4 * Math.PI) / points),
          ]),
        ]),
      ]),
    ),
} satisfies Record<string, Awkward>;

/** A map as release 1 made it of 20 countries in a row with their islets, all kept. */
export function islandsMap(islets: number): SheetMap {
  const countries = AWKWARD.islets(5 * islets).map((polygons, at) => ({
    polygons: polygons.map((rings) =>
      rings.map((ring) => ring.map(([x, y]) => rounded([400 + 78 * x, 976 - 78 * y]))),
    ),
    centre: [419.5 + 39 * at, 898] as const,
    radius: 19.5,
    name: `Land ${at + 1}`,
  }));
  return { countries, borders: times(19, (at) => [at, at + 1]), seaLanes: [] };
}
