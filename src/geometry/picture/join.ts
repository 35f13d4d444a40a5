import { absorb, type Boundary, type Cell } from './cells';
import type { Palette } from './colours';
import { renumber } from './flood';
import type { Labels } from './raster';
import { CELL } from './tolerances';

type Test = (cell: Cell, other: Cell, boundary: Boundary) => boolean;

/** Rounds of joining, from the most open boundaries to the least. */
const ROUNDS = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 1, 1];

/** Joins the cells that pass each test in turn, and returns those that are left. */
function joined(labels: Labels, cells: readonly Cell[], tests: readonly Test[]): Cell[] {
  const owners = new Map<Cell, Cell>();
  for (const isOne of tests) {
    for (const cell of cells.toSorted((a, b) => b.area - a.area)) {
      for (const [other, boundary] of cell.boundaries) {
        if (!isOne(cell, other, boundary)) continue;
        absorb(cell, other);
        owners.set(other, cell);
      }
    }
  }
  const numbers = [0];
  for (const cell of cells) {
    let owner = cell;
    while (owners.has(owner)) owner = owners.get(owner)!;
    numbers[cell.id] = owner.id;
  }
  if (owners.size > 0) renumber(labels, numbers);
  return cells.filter((cell) => !owners.has(cell));
}

/** A line with a gap in it still covers most of a boundary. A narrow neck of one country has none across it at all. */
export function joinOpenCells(labels: Labels, cells: readonly Cell[], gap: number, palette: Palette): Cell[] {
  const coloured = cells.filter(({ radius }) => radius >= CELL.coloured);
  for (const cell of coloured) {
    for (const [other, boundary] of cell.boundaries) {
      const isTorn = boundary.inked < boundary.length && boundary.inked > 0 && other.radius >= CELL.coloured;
      if (isTorn && palette.isUnlike(cell, other))
        boundary.inked += (boundary.length - boundary.inked) * CELL.colourMends;
    }
  }
  const isOpen = ({ length, inked }: Boundary, most: number): boolean =>
    inked < length * Math.min(most, length - inked <= gap ? CELL.inkedWithGap : CELL.inked);
  return joined(
    labels,
    cells,
    ROUNDS.map(
      (most): Test =>
        (_cell, _other, boundary) =>
          isOpen(boundary, most),
    ),
  );
}

/** Cells of one colour are one if they are the inside of a thick printed line. */
export function joinThickLines(labels: Labels, cells: readonly Cell[], palette: Palette): Cell[] {
  const isOne: Test = (cell, other) =>
    Math.max(cell.radius, other.radius) <= CELL.thickLine && palette.isAlike(cell, other);
  return joined(labels, cells, [isOne, isOne]);
}

/** A pocket between strokes of shading belongs to the country of its colour. The smaller it is, the surer that is. */
export function joinPockets(labels: Labels, cells: readonly Cell[], palette: Palette): Cell[] {
  const isPocket =
    (radius: number, most: number): Test =>
    (cell, other, { length, sure }) =>
      Math.min(cell.radius, other.radius) <= radius && sure <= most * length && palette.isAlike(cell, other);
  const tests = [0.15, 0.3, CELL.inkedWithGap].map((most) => isPocket(CELL.pocket, most));
  return joined(labels, cells, [...tests, isPocket(CELL.pocket * 0.7, 0.9)]);
}
