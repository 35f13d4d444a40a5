import { addPage, type Pdf } from '../../../../print/document';
import { line, PEN } from '../../../../print/lines';
import { grid, PAPERS, type Frame, type PaperName } from '../../../../print/sizes';

/** Something to cut out. */
export interface Piece {
  front(pdf: Pdf, frame: Frame): void;
  back(pdf: Pdf, frame: Frame): void;
}

export interface Layout {
  readonly columns: number;
  readonly rows: number;
}

/** The part of a sheet that is cut up. It fits both papers, so their cards can be mixed. */
const BLOCK = { width: 180, height: 252 };
/** Cards of 45 × 63 mm: five nations' regions, with all that lies in them, must fit on a table. */
export const CARD_LAYOUT: Layout = { columns: 4, rows: 4 };
const MARK = { gap: 1.5, length: 5, cross: 0.9 };

function cutMarks(pdf: Pdf, { x, y, width, height }: Frame, { columns, rows }: Layout): void {
  const xs = Array.from({ length: columns + 1 }, (_, column) => x + (column * width) / columns);
  const ys = Array.from({ length: rows + 1 }, (_, row) => y + (row * height) / rows);
  // prettier-ignore
  const mark = (left: number, top: number, dx: number, dy: number): void =>
    line(pdf, [[left, top], [left + dx, top + dy]], PEN.fine);
  for (const at of xs) {
    mark(at, y - MARK.gap, 0, -MARK.length);
    mark(at, y + height + MARK.gap, 0, MARK.length);
  }
  for (const at of ys) {
    mark(x - MARK.gap, at, -MARK.length, 0);
    mark(x + width + MARK.gap, at, MARK.length, 0);
    // The first cuts take the outer marks away.
    for (const across of xs) {
      mark(across - MARK.cross, at, 2 * MARK.cross, 0);
      mark(across, at - MARK.cross, 0, 2 * MARK.cross);
    }
  }
}

/** A page of fronts, then its backs, mirrored for a sheet that is flipped on its long edge. */
export async function printSheets(
  pdf: Pdf,
  paper: PaperName,
  pieces: readonly Piece[],
  layout: Layout,
): Promise<void> {
  const { width, height } = PAPERS[paper];
  const block = { x: (width - BLOCK.width) / 2, y: (height - BLOCK.height) / 2, ...BLOCK };
  const cells = grid(block, layout.columns, layout.rows);
  for (let first = 0; first < pieces.length; first += cells.length) {
    const sheet = pieces.slice(first, first + cells.length);
    addPage(pdf, paper);
    cutMarks(pdf, block, layout);
    sheet.forEach((piece, index) => piece.front(pdf, cells[index]!));
    addPage(pdf, paper);
    sheet.forEach((piece, index) => {
      const cell = cells[index]!;
      piece.back(pdf, { ...cell, x: width - cell.x - cell.width });
    });
    // Lets the page answer a tap between sheets.
    await new Promise((resolve) => setTimeout(resolve));
  }
}
