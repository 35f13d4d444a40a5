import { clamp } from '../base/arithmetic';
import { SHEET, type Country, type Point, type Polygon } from './map';
import { perCountry } from './picking';
import { boxOf } from './plane';

/** The side of a square, in sheet units: a third of the width of the smallest country. */
export const SQUARE = 8;
export const COLUMNS = SHEET.width / SQUARE;
export const ROWS = SHEET.height / SQUARE;

export const SEA = -1;
export const OFF_SHEET = -2;

/** A coarse picture of a map, for weighing up many places at little cost. */
export interface Chart {
  /** The index of a country, SEA or OFF_SHEET. */
  at(point: Point): number;
  /** In square sheet units. */
  readonly seaArea: number;
  /** Points of the sea that are next to land. */
  readonly shore: readonly Point[];
}

const squaresOf = perCountry((country) => country.polygons.flatMap(squaresIn));

export function chartOf(countries: readonly Country[]): Chart {
  const owners = new Int16Array(COLUMNS * ROWS).fill(SEA);
  countries.forEach((country, index) => {
    for (const square of squaresOf(country)) owners[square] = index;
  });
  const shore: Point[] = [];
  let seaSquares = 0;
  for (let square = 0; square < owners.length; square++) {
    if (owners[square] !== SEA) continue;
    seaSquares++;
    const column = square % COLUMNS;
    const row = (square - column) / COLUMNS;
    const isShore =
      (column > 0 && owners[square - 1] !== SEA) ||
      (column < COLUMNS - 1 && owners[square + 1] !== SEA) ||
      (row > 0 && owners[square - COLUMNS] !== SEA) ||
      (row < ROWS - 1 && owners[square + COLUMNS] !== SEA);
    if (isShore) shore.push(middleOf(square));
  }
  const at = (point: Point): number => {
    const column = Math.floor(point[0] / SQUARE);
    const row = Math.floor(point[1] / SQUARE);
    return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS
      ? owners[row * COLUMNS + column]!
      : OFF_SHEET;
  };
  return { at, seaArea: seaSquares * SQUARE * SQUARE, shore };
}

export const middleOf = (square: number): Point => [
  ((square % COLUMNS) + 0.5) * SQUARE,
  (Math.floor(square / COLUMNS) + 0.5) * SQUARE,
];

/** Points spread evenly over a polygon. */
export const pointsIn = (polygon: Polygon): Point[] => squaresIn(polygon).map(middleOf);

/** The squares whose middles are inside, found a row at a time. */
function squaresIn(polygon: Polygon): number[] {
  const { top, bottom } = boxOf(polygon[0] ?? []);
  const squares: number[] = [];
  for (let row = Math.max(0, Math.floor(top / SQUARE)); row < Math.min(ROWS, bottom / SQUARE); row++) {
    const y = (row + 0.5) * SQUARE;
    const columns: number[] = [];
    for (const ring of polygon) {
      for (let index = 1; index < ring.length; index++) {
        const [from, to] = [ring[index - 1]!, ring[index]!];
        if (from[1] > y === to[1] > y) continue;
        const x = from[0] + ((to[0] - from[0]) * (y - from[1])) / (to[1] - from[1]);
        columns.push(clamp(Math.round(x / SQUARE), 0, COLUMNS));
      }
    }
    columns.sort((a, b) => a - b);
    for (let entry = 0; entry + 1 < columns.length; entry += 2) {
      for (let column = columns[entry]!; column < columns[entry + 1]!; column++)
        squares.push(row * COLUMNS + column);
    }
  }
  return squares;
}
