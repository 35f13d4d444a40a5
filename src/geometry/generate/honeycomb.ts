import type { Point } from '../map';

/**
 * Generated maps are laid out on hexagons. Only three cells meet at a corner, and two cells that touch
 * share a whole side, so no layout has four corners or a border too short to see.
 *
 * Links carry only a count and a seed, so everything that shapes these maps keeps to arithmetic that all
 * engines round alike: no trigonometry and no powers, not even the squares inside `distance`.
 */
export interface Honeycomb {
  readonly columns: number;
  /** In sides: the length of a hexagon's side is the unit until a map is fitted to the sheet. */
  readonly centres: readonly Point[];
  /** The six cells round each one, clockwise from the upper right. */
  readonly around: readonly (readonly number[])[];
}

/** For each cell, the index of its country, or SEA. */
export type Owners = readonly number[];

export const SEA = -1;
/** The neighbour of a cell on the rim. */
const OUTSIDE = -1;

/** In sides. Odd rows are shifted right by half a cell. */
export const CELL = { width: Math.sqrt(3), height: 1.5 } as const;

/** Steps to the neighbours, in half cells across and rows down. */
const STEPS: readonly Point[] = [
  [1, -1],
  [2, 0],
  [1, 1],
  [-1, 1],
  [-2, 0],
  [-1, -1],
];
/** Steps to the corners, in half cells across and thirds of a row down. Side n starts at corner n. */
const CORNERS: readonly Point[] = [
  [0, -2],
  [1, -1],
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
];

export function honeycomb(columns: number, rows: number): Honeycomb {
  const centres: Point[] = [];
  const around: number[][] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const halves = 2 * column + (row % 2);
      centres.push([(halves * CELL.width) / 2, row * CELL.height]);
      around.push(
        STEPS.map((step) => {
          const x = Math.floor((halves + step[0]) / 2);
          const y = row + step[1];
          return x >= 0 && x < columns && y >= 0 && y < rows ? y * columns + x : OUTSIDE;
        }),
      );
    }
  }
  return { columns, centres, around };
}

export function ownerOf(owners: Owners, cell: number): number {
  return cell === OUTSIDE ? SEA : owners[cell]!;
}

/** A corner of a cell. Its id is the same from each of the three cells that meet there. */
export function cornerOf({ columns }: Honeycomb, cell: number, corner: number): { id: number; point: Point } {
  const row = Math.floor(cell / columns);
  const step = CORNERS[corner % CORNERS.length]!;
  const x = 2 * (cell % columns) + (row % 2) + step[0];
  const y = 3 * row + step[1];
  return { id: (y + 2) * (2 * columns + 2) + x + 1, point: [(x * CELL.width) / 2, (y * CELL.height) / 3] };
}

export function squaredDistance(a: Point, b: Point): number {
  return (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]);
}

export function meanOf(points: readonly Point[]): Point {
  let [x, y] = [0, 0];
  for (const point of points) {
    x += point[0];
    y += point[1];
  }
  return [x / points.length, y / points.length];
}

/** The cells of each country. */
export function cellsOf(owners: Owners): number[][] {
  const cells: number[][] = [];
  owners.forEach((owner, cell) => {
    if (owner !== SEA) (cells[owner] ??= []).push(cell);
  });
  return cells;
}

/** Spreads from each start, cheapest cell first, so every owner's cells are in one piece. */
export function flooded(
  comb: Honeycomb,
  starts: readonly number[],
  costOf: (cell: number, owner: number) => number,
  limit = Infinity,
): number[] {
  const owners = comb.centres.map(() => SEA);
  // Costs are rounded to whole numbers, so a queue for each does the work of a heap.
  const queues: { cell: number; owner: number }[][] = [starts.map((cell, owner) => ({ cell, owner }))];
  for (let cheapest = 0, taken = 0; cheapest < queues.length && taken < limit;) {
    const next = queues[cheapest]?.shift();
    if (!next) cheapest++;
    if (!next || owners[next.cell] !== SEA) continue;
    owners[next.cell] = next.owner;
    taken++;
    for (const cell of comb.around[next.cell]!) {
      if (cell === OUTSIDE || owners[cell] !== SEA) continue;
      const cost = Math.max(0, Math.round(costOf(cell, next.owner)));
      if (cost === Infinity) continue;
      (queues[cost] ??= []).push({ cell, owner: next.owner });
      cheapest = Math.min(cheapest, cost);
    }
  }
  return owners;
}
