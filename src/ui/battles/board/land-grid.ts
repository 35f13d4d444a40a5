import { SHEET, type Country, type Point } from '../../../geometry/map';
import { countryBox } from '../../../geometry/picking';
import { boxOf, type Box } from '../../../geometry/plane';
import { perMap } from './per-map';

/** Sheet units along a cell. */
const CELL = 2;
const [COLUMNS, ROWS] = [SHEET.width / CELL, SHEET.height / CELL];
export const SEA = -1;

/** A map, with a rough answer to whose land a point is on that is quick enough to ask thousands of times a frame. */
export interface LandGrid {
  readonly countries: readonly Country[];
  readonly box: Box;
  ownerAt(point: Point): number;
}

function fill(cells: Int16Array, { polygons }: Country, owner: number): void {
  const crossings: number[][] = [];
  for (const ring of polygons.flat()) {
    for (let at = 1; at < ring.length; at++) {
      const [[x0, y0], [x1, y1]] = [ring[at - 1]!, ring[at]!];
      const end = Math.round(Math.max(y0, y1) / CELL);
      for (let row = Math.round(Math.min(y0, y1) / CELL); row < end; row++)
        (crossings[row] ??= []).push(
          Math.round((x0 + ((x1 - x0) * ((row + 0.5) * CELL - y0)) / (y1 - y0)) / CELL),
        );
    }
  }
  crossings.forEach((columns, row) => {
    columns.sort((a, b) => a - b);
    for (let at = 1; at < columns.length; at += 2)
      cells.fill(owner, row * COLUMNS + columns[at - 1]!, row * COLUMNS + columns[at]!);
  });
}

function makeGrid(countries: readonly Country[]): LandGrid {
  let cells: Int16Array | undefined;
  const corners = countries.map(countryBox).flatMap(({ left, top, right, bottom }): Point[] => [
    [left, top],
    [right, bottom],
  ]);
  return {
    countries,
    box: boxOf(corners),
    ownerAt([x, y]) {
      if (!cells) {
        cells = new Int16Array(COLUMNS * ROWS).fill(SEA);
        countries.forEach((country, owner) => fill(cells!, country, owner));
      }
      if (x < 0 || x >= SHEET.width) return SEA;
      return cells[Math.floor(y / CELL) * COLUMNS + Math.floor(x / CELL)] ?? SEA;
    },
  };
}

export const landGridOf = perMap(makeGrid);
