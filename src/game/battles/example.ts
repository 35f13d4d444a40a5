import type { Country, Point, SheetMap } from '../../geometry/map';

/** The worked example is two rows of bricks on a 22 × 12 grid, bent until it looks drawn by hand. */
function bend(column: number, row: number): Point {
  const [u, v] = [column / 11 - 1, row / 6 - 1];
  const x =
    u * Math.sqrt(1 - (v * v) / 2.2) + 0.045 * Math.sin(5.1 * v + 3 * u) + 0.012 * Math.sin(13 * v + u);
  const y = v * Math.sqrt(1 - (u * u) / 2.2) + 0.085 * Math.sin(6.3 * u + 1.7 * v) + 0.02 * Math.sin(17 * u);
  return [Math.round(8000 + x * 6400) / 10, Math.round(5000 + y * 4100) / 10];
}

const STEPS_TO_A_SQUARE = 3;

function brick(left: number, right: number, top: number): Country {
  const corners: Point[] = [
    [left, top],
    [right, top],
    [right, top + 6],
    [left, top + 6],
  ];
  const ring = corners.flatMap(([x, y], index) => {
    const [toX, toY] = corners[(index + 1) % 4]!;
    const length = Math.abs(toX - x + toY - y) * STEPS_TO_A_SQUARE;
    return Array.from({ length }, (_, step) =>
      bend(x + ((toX - x) * step) / length, y + ((toY - y) * step) / length),
    );
  });
  return { polygons: [[[...ring, ring[0]!]]], centre: bend((left + right) / 2, top + 3), radius: 130 };
}

export const EXAMPLE_MAP: SheetMap = {
  countries: [
    brick(0, 6, 0),
    brick(6, 12, 0),
    brick(12, 22, 0),
    brick(0, 9, 6),
    brick(9, 16, 6),
    brick(16, 22, 6),
  ],
  // prettier-ignore
  borders: [[0, 1], [0, 3], [1, 2], [1, 3], [1, 4], [2, 4], [2, 5], [3, 4], [4, 5]],
  seaLanes: [],
};

/** The line from coast to coast that makes the last country. */
export const LAST_COAST = EXAMPLE_MAP.countries
  .at(-1)!
  .polygons[0]![0]!.slice(6 * STEPS_TO_A_SQUARE, 18 * STEPS_TO_A_SQUARE + 1);

/** Red, Blue, Red … place their armies, as country and number. */
// prettier-ignore
export const EXAMPLE_PLACEMENTS = [[0, 15], [1, 35], [2, 25], [3, 40], [5, 60], [4, 25]] as const;
/** Red crushes B, Blue A, and Red E. */
export const EXAMPLE_TARGETS = [1, 0, 4] as const;
