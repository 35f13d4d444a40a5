import Flatbush from 'flatbush';
import { simplified, type Line } from '../line';
import type { Point } from '../map';
import { crossingOf, rounded } from '../plane';
import { ROUNDING } from '../tolerances';
import { OUTLINE } from './tolerances';

/** Averages the steps of the pixels away. The ends stay where they are. */
function averaged(line: Line, rounds: number): Point[] {
  const [xs, ys] = [0, 1].map((axis) => {
    const values = Float64Array.from(line, (point) => point[axis]!);
    for (let round = 0; round < rounds; round++) {
      for (let index = 1, last = values[0]!; index < values.length - 1; index++) {
        const own = values[index]!;
        values[index] = (last + own + values[index + 1]!) / 3;
        last = own;
      }
    }
    return values;
  });
  return line.map((_, index) => [xs![index]!, ys![index]!]);
}

const isSame = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];

/** The lines that cross, touch or lie upon another or themselves, or have shrunk to nothing. */
function tangledAmong(lines: readonly Line[]): Set<number> {
  const edges = lines.flatMap((line, owner) =>
    line.slice(1).map((to, index) => ({ from: line[index]!, to, owner })),
  );
  const boxes = edges.map(
    ({ from: [x0, y0], to: [x1, y1] }) =>
      [Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1)] as const,
  );
  const index = new Flatbush(edges.length);
  for (const box of boxes) index.add(...box);
  index.finish();
  const tangled = new Set(
    lines.flatMap((line, owner) => (line.length < 4 && isSame(line[0]!, line.at(-1)!) ? [owner] : [])),
  );
  edges.forEach(({ from, to, owner }, own) => {
    for (const found of index.search(...boxes[own]!)) {
      if (found <= own) continue;
      const other = edges[found]!;
      const shared = [from, to].filter((end) => isSame(end, other.from) || isSame(end, other.to)).length;
      if (shared === 2 || (shared === 0 && crossingOf(from, to, other.from, other.to)))
        tangled.add(owner).add(other.owner);
    }
  });
  return tangled;
}

/** Smooth lines with few points, none of which crosses another. One that would keeps closer to its pixels. */
export function smoothed(lines: readonly Line[], mostPoints: number): Line[] {
  for (let detail = OUTLINE.detail; ; detail *= 1.5) {
    const tries = [
      (line: Line) => simplified(averaged(line, OUTLINE.smoothing), detail),
      (line: Line) => simplified(averaged(line, 1), detail / 2),
      (line: Line) => simplified(line, ROUNDING),
    ];
    const levels = lines.map(() => 0);
    const result = lines.map((line) => tries[0]!(line).map(rounded));
    for (;;) {
      const redo = [...tangledAmong(result)].filter((owner) => levels[owner]! < tries.length - 1);
      if (redo.length === 0) break;
      for (const owner of redo) result[owner] = tries[++levels[owner]!]!(lines[owner]!).map(rounded);
    }
    const points = result.reduce((sum, line) => sum + line.length, 0);
    if (points <= mostPoints || detail > OUTLINE.coarsest) return result;
  }
}
