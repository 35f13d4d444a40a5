import type { Box } from './camera';

/** The root font size, in pixels, at which sizes on the canvas hold as written. */
const BASE_FONT = 16;

export interface Layout {
  readonly width: number;
  readonly height: number;
  /** Grows with the text on a large screen. */
  readonly unit: number;
  readonly free: Box;
  /** While this stays the same, the margins only grow. */
  readonly heldFor?: string;
}

/** Where an element would be if the words were turned a quarter further. They wrap differently along a shorter edge. */
function boxIfTurned(element: HTMLElement): DOMRect {
  const { dataset } = document.documentElement;
  const { facing = '0' } = dataset;
  dataset.facing = String((Number(facing) + 1) % 4);
  const box = element.getBoundingClientRect();
  dataset.facing = facing;
  return box;
}

/**
 * The room that `free` covers. When the words round it turn from player to player, its `data-seating` says so. Then the
 * widest margin that they have needed in this `data-stage` is left on each edge that they can turn to, so the map stays still.
 */
export function measure(free: HTMLElement, last: Layout | null): Layout {
  const root = document.documentElement;
  const { clientWidth: width, clientHeight: height } = root;
  const screen = { width, height, unit: parseFloat(getComputedStyle(root).fontSize) / BASE_FONT };
  const sized = (x: number, y: number, across: number, down: number): Box => ({
    x,
    y,
    width: Math.max(1, across),
    height: Math.max(1, down),
  });
  const box = free.getBoundingClientRect();
  const { seating = 'together', stage } = free.dataset;
  if (seating === 'together') return { ...screen, free: sized(box.x, box.y, box.width, box.height) };

  const heldFor = [seating, stage, width, height].join();
  const boxes: Box[] = [box];
  if (seating === 'round') boxes.push(boxIfTurned(free));
  if (last?.heldFor === heldFor) boxes.push(last.free);
  const x = Math.max(...boxes.flatMap((each) => [each.x, width - each.x - each.width]));
  const y = Math.max(...boxes.flatMap((each) => [each.y, height - each.y - each.height]));
  return { ...screen, heldFor, free: sized(x, y, width - 2 * x, height - 2 * y) };
}
