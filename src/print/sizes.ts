/** Lengths in this folder are millimetres from the top left corner of the page, and type sizes are points. */
export const MM_PER_POINT = 25.4 / 72;

export const PAPERS = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
} as const;

export type PaperName = keyof typeof PAPERS;
export const PAPER_NAMES = Object.keys(PAPERS) as PaperName[];

/** Half an inch: printers and copiers lose up to a quarter, and feed askew. */
export const MARGIN = 12.7;

export interface Frame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function inset({ x, y, width, height }: Frame, by: number): Frame {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

/** A strip off the top, and what is left below it. */
export function cutTop(frame: Frame, height: number, gap = 0): [Frame, Frame] {
  return [
    { ...frame, height },
    { ...frame, y: frame.y + height + gap, height: frame.height - height - gap },
  ];
}

/** A strip off the left, and what is left beside it. */
export function cutLeft(frame: Frame, width: number, gap = 0): [Frame, Frame] {
  return [
    { ...frame, width },
    { ...frame, x: frame.x + width + gap, width: frame.width - width - gap },
  ];
}

/** Equal cells, in reading order. */
export function grid(frame: Frame, columns: number, rows: number, gap = 0): Frame[] {
  const width = (frame.width - gap * (columns - 1)) / columns;
  const height = (frame.height - gap * (rows - 1)) / rows;
  return Array.from({ length: columns * rows }, (_, cell) => ({
    x: frame.x + (cell % columns) * (width + gap),
    y: frame.y + Math.floor(cell / columns) * (height + gap),
    width,
    height,
  }));
}

export function overlap(a: Frame, b: Frame): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
