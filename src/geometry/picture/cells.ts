import { PER_PIXEL, type Distances } from './distance';
import type { Labels, Plane } from './raster';
import { CELL } from './tolerances';

/** In pixels: how long the boundary between two cells is, and how much of it runs along a line. */
export interface Boundary {
  length: number;
  inked: number;
  /** The part of that which is surely not a stroke of shading. */
  sure: number;
}

/** An area between the lines, measured in pixels. */
export interface Cell {
  readonly id: number;
  area: number;
  /** Of the largest circle that holds no ink. */
  radius: number;
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** The length of the picture's edge that it has. */
  edge: number;
  readonly boundaries: Map<Cell, Boundary>;
}

/** Measures the cells of a picture in which every pixel has one. Ink covers the boundary within `reach` of it. */
export function cellsOf(
  { width, height, data }: Labels,
  { data: distances }: Distances,
  reach: number,
  sure?: Plane,
): Cell[] {
  const cells: (Cell | undefined)[] = [];
  const cellOf = (id: number): Cell =>
    (cells[id] ??= {
      id,
      area: 0,
      radius: 0,
      left: width,
      top: height,
      right: 0,
      bottom: 0,
      edge: 0,
      boundaries: new Map(),
    });
  const meet = (at: number, next: number): void => {
    const [cell, other] = [cellOf(data[at]!), cellOf(data[next]!)];
    let boundary = cell.boundaries.get(other);
    if (!boundary) {
      boundary = { length: 0, inked: 0, sure: 0 };
      cell.boundaries.set(other, boundary);
      other.boundaries.set(cell, boundary);
    }
    boundary.length++;
    if (sure?.data[at] !== 0) boundary.sure++;
    if (Math.min(distances[at]!, distances[next]!) <= reach * PER_PIXEL) boundary.inked++;
  };
  const measureRow = (y: number): void => {
    const row = y * width;
    for (let x = 0; x < width;) {
      const start = x;
      const id = data[row + x]!;
      let farthest = 0;
      for (; x < width && data[row + x] === id; x++) {
        farthest = Math.max(farthest, distances[row + x]!);
        if (y > 0 && data[row + x - width] !== id) meet(row + x, row + x - width);
      }
      if (x < width) meet(row + x - 1, row + x);
      const cell = cellOf(id);
      cell.area += x - start;
      cell.radius = Math.max(cell.radius, farthest / PER_PIXEL);
      cell.left = Math.min(cell.left, start);
      cell.right = Math.max(cell.right, x);
      cell.top = Math.min(cell.top, y);
      cell.bottom = y + 1;
      cell.edge += (y === 0 || y === height - 1 ? x - start : 0) + Number(start === 0) + Number(x === width);
    }
  };
  for (let y = 0; y < height; y++) measureRow(y);
  return cells.filter((cell) => cell !== undefined);
}

/** The one cell takes over the other's pixels and boundaries. */
export function absorb(cell: Cell, other: Cell): void {
  cell.area += other.area;
  cell.edge += other.edge;
  cell.radius = Math.max(cell.radius, other.radius);
  cell.left = Math.min(cell.left, other.left);
  cell.top = Math.min(cell.top, other.top);
  cell.right = Math.max(cell.right, other.right);
  cell.bottom = Math.max(cell.bottom, other.bottom);
  for (const [third, { length, inked, sure }] of other.boundaries) {
    third.boundaries.delete(other);
    if (third === cell) continue;
    const boundary = cell.boundaries.get(third) ?? { length: 0, inked: 0, sure: 0 };
    boundary.length += length;
    boundary.inked += inked;
    boundary.sure += sure;
    cell.boundaries.set(third, boundary);
    third.boundaries.set(cell, boundary);
  }
  other.boundaries.clear();
}

export const lengthBeside = (cell: Cell, isCounted: (other: Cell) => boolean): number =>
  [...cell.boundaries].reduce((sum, [other, { length }]) => sum + (isCounted(other) ? length : 0), 0);

export const areaOf = (cells: readonly Cell[]): number => cells.reduce((sum, { area }) => sum + area, 0);

export function boxAround(cells: readonly Cell[]): Pick<Cell, 'left' | 'top' | 'right' | 'bottom'> {
  return {
    left: cells.reduce((least, { left }) => Math.min(least, left), Infinity),
    top: cells.reduce((least, { top }) => Math.min(least, top), Infinity),
    right: cells.reduce((most, { right }) => Math.max(most, right), 0),
    bottom: cells.reduce((most, { bottom }) => Math.max(most, bottom), 0),
  };
}

/** The share of the box round some cells that they fill. */
export function fullnessOf(cells: readonly Cell[]): number {
  const { left, top, right, bottom } = boxAround(cells);
  return areaOf(cells) / ((right - left) * (bottom - top));
}

/** The groups of these cells that hang together, the largest first. */
export function massesOf(cells: readonly Cell[]): Cell[][] {
  const left = new Set(cells);
  const masses: Cell[][] = [];
  for (const first of left) {
    const mass = [first];
    left.delete(first);
    for (const cell of mass)
      for (const other of cell.boundaries.keys()) if (left.delete(other)) mass.push(other);
    masses.push(mass);
  }
  return masses.sort((a, b) => areaOf(b) - areaOf(a));
}

export const isStrip = ({ area, radius }: Cell): boolean => area >= CELL.strip * (radius + 1) ** 2;

/** In pixels: the mean width of the lines between the cells. */
export function lineWidthOf(cells: readonly Cell[], { data }: Distances): number {
  let ink = 0;
  for (let at = 0; at < data.length; at++) if (data[at] === 0) ink++;
  return (2 * ink) / cells.reduce((sum, cell) => sum + lengthBeside(cell, () => true), 0);
}
