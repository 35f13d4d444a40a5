import type { Point } from '../../../geometry/map';
import type { Box } from '../../../geometry/plane';

/** Pixels along a cell of the index: about a label. */
const CELL = 24;
const CELLS_IN_A_ROW = 4096;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function boxAt([x, y]: Point, { width, height }: Size): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

export const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function someCell({ left, top, right, bottom }: Box, test: (cell: number) => boolean): boolean {
  for (let row = Math.floor(top / CELL); row * CELL <= bottom; row++)
    for (let column = Math.floor(left / CELL); column * CELL <= right; column++)
      if (test(row * CELLS_IN_A_ROW + column)) return true;
  return false;
}

/** Boxes that countries have laid claim to, one after another. */
export class Claims {
  private readonly cells = new Map<number, { box: Box; owner: number }[]>();

  add(box: Box, owner: number): void {
    someCell(box, (cell) => {
      if (!this.cells.has(cell)) this.cells.set(cell, []);
      this.cells.get(cell)!.push({ box, owner });
      return false;
    });
  }

  /** Whether anybody but `owner` has claimed any of the box. */
  meet(box: Box, owner: number): boolean {
    return someCell(
      box,
      (cell) =>
        this.cells.get(cell)?.some((claim) => claim.owner !== owner && overlap(claim.box, box)) ?? false,
    );
  }
}
