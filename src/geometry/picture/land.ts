import { MAX_COUNTRIES, SHEET } from '../map';
import type { Box } from '../plane';
import { absorb, areaOf, boxAround, fullnessOf, isStrip, lengthBeside, massesOf, type Cell } from './cells';
import { hollowsAmong, legendsAmong } from './marks';
import { CELL, SEA, SIZE, type Medium } from './tolerances';

/** The number that all water has. Countries have higher ones. */
export const WATER = 1;

export interface Land {
  readonly countries: readonly Cell[];
  /** For each cell: `WATER`, its country's number, or 0 if it is to be shared out among its neighbours. */
  readonly numbers: readonly number[];
  readonly merged: number;
  readonly leftOut: number;
  /** How many countries there were before the limit. */
  readonly found: number;
}

/** Sheet units to a pixel, when a box is fitted to the sheet. */
export function scaleOf({ left, top, right, bottom }: Box): number {
  const margins = 2 * SIZE.margin;
  return Math.min((SHEET.width - margins) / (right - left), (SHEET.height - margins) / (bottom - top));
}

/** The radius of the cell that the middle one of all their pixels lies in, with no cell counting for too many. */
function usualRadius(cells: readonly Cell[]): number {
  let left = cells.reduce((sum, { radius }) => sum + radius, 0) / 2;
  return (
    cells.toSorted((a, b) => b.radius - a.radius).find(({ radius }) => (left -= radius) <= 0)?.radius ?? 0
  );
}

/** Legends and their swatches are boxes, and the table or a hand reaches in from the edge. */
function isFurniture(mass: readonly Cell[], main: readonly Cell[], medium: Medium): boolean {
  const isBoxed = fullnessOf(mass) >= SEA.box && fullnessOf(main) < SEA.box;
  return isBoxed || (medium.isPhotograph && mass.every(({ edge }) => edge > 0));
}

/** Decides which of the cells that are not water are countries, and what becomes of the others. */
export function landAmong(
  cells: readonly Cell[],
  sea: ReadonlySet<Cell>,
  medium: Medium,
  least: number,
): Land {
  const numbers = [0];
  for (const cell of cells) numbers[cell.id] = sea.has(cell) ? WATER : 0;
  const isLarge = ({ radius }: Cell): boolean => radius >= least;
  const all = massesOf(cells.filter((cell) => !sea.has(cell)));
  const inland = (mass: readonly Cell[]): number => areaOf(mass.filter(({ edge }) => edge === 0));
  const main = all.reduce((best, mass) => (inland(mass) > inland(best) ? mass : best), all[0] ?? []);
  const masses = all.filter(
    (mass) => mass.some(isLarge) && (mass === main || !isFurniture(mass, main, medium)),
  );
  const scale = scaleOf(boxAround(masses.flat()));
  const usual = usualRadius(masses.flat().filter(isLarge));
  // The radius of a cell stops at the ink, and that of its country in the middle of the line.
  const sizeOf = ({ radius }: Cell): number => (radius + 0.5) * scale;
  const isSlight = (cell: Cell): boolean => sizeOf(cell) < SIZE.sliver && cell.radius < medium.sliver * usual;
  const hollows = hollowsAmong(all.flat(), sea, sizeOf);
  const legends = medium.isPhotograph ? new Set() : legendsAmong(masses.flat(), sea, sizeOf);
  const isMark = (cell: Cell): boolean => hollows.has(cell) || legends.has(cell);
  const sizeable = masses.flat().filter((cell) => sizeOf(cell) >= SIZE.sliver);
  /** Thick lines hang together, and touch everything. */
  const isNet = (cell: Cell): boolean =>
    cell.area >= CELL.net * cell.radius ** 2 &&
    sizeable.filter((other) => cell.boundaries.has(other)).length > Math.max(2, 0.75 * sizeable.length);
  const large = masses
    .flat()
    .filter((cell) => sizeOf(cell) >= SIZE.country && !isSlight(cell) && !isMark(cell) && !isNet(cell));
  const countries = new Set(large.toSorted((a, b) => b.radius - a.radius).slice(0, MAX_COUNTRIES));
  for (const [index, cell] of [...countries].entries()) numbers[cell.id] = WATER + 1 + index;

  const isWorthANote = (cell: Cell): boolean =>
    sizeOf(cell) >= SIZE.speck * medium.shrink && !isStrip(cell) && !isMark(cell);
  let [merged, leftOut] = [0, 0];
  for (const mass of all) {
    if (!mass.some((cell) => countries.has(cell))) {
      if (mass.some((cell) => isWorthANote(cell) || legends.has(cell))) leftOut++;
      for (const cell of mass) numbers[cell.id] = WATER;
      continue;
    }
    for (const cell of mass.filter((each) => !countries.has(each) && isWorthANote(each))) {
      // An inlet that the coast has pinched off was never a country.
      if (2 * lengthBeside(cell, (other) => sea.has(other)) < lengthBeside(cell, () => true)) merged++;
      // What lies between two tries at one line belongs to both sides.
      if (medium.isPhotograph) continue;
      const beside = [...cell.boundaries].filter(([other]) => countries.has(other));
      const [host] = beside.sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
      if (!host) continue;
      absorb(host, cell);
      numbers[cell.id] = numbers[host.id]!;
    }
  }
  return { countries: [...countries], numbers, merged, leftOut, found: large.length };
}
