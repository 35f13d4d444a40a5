import { areaOf, fullnessOf, massesOf, type Cell } from './cells';
import { MARKS, SIZE } from './tolerances';

const neighboursOf = (group: readonly Cell[]): Cell[] =>
  [...new Set(group.flatMap(({ boundaries }) => [...boundaries.keys()]))].filter(
    (other) => !group.includes(other),
  );

type SizeOf = (cell: Cell) => number;

/** The hollows and thick strokes of letters: a few small cells together, all within one country. */
export function hollowsAmong(land: readonly Cell[], sea: ReadonlySet<Cell>, sizeOf: SizeOf): Set<Cell> {
  const isWord = (group: readonly Cell[]): boolean => {
    const [host, second] = neighboursOf(group);
    const hollows = group.filter((cell) => sizeOf(cell) >= SIZE.country);
    return host !== undefined && !second && !sea.has(host) && hollows.length <= MARKS.hollows;
  };
  const small = land.filter((cell) => sizeOf(cell) < SIZE.sliver);
  return new Set([...massesOf(small), ...small.map((cell) => [cell])].filter(isWord).flat());
}

/** Legends, scales and swatches: boxes that lie apart or on one country. A square country lies among others. */
export function legendsAmong(land: readonly Cell[], sea: ReadonlySet<Cell>, sizeOf: SizeOf): Set<Cell> {
  const large = land.filter((cell) => sizeOf(cell) >= SIZE.country);
  const boxes = large.filter((cell) => fullnessOf([cell]) >= MARKS.box);
  if (areaOf(boxes) > MARKS.boxes * areaOf(large)) return new Set();
  const others = new Set(large.filter((cell) => !boxes.includes(cell)));
  const isLegend = (group: readonly Cell[]): boolean =>
    group.some((cell) => boxes.includes(cell)) &&
    neighboursOf(group).filter((other) => !sea.has(other)).length <= 1;
  return new Set(
    massesOf(land.filter((cell) => !others.has(cell)))
      .filter(isLegend)
      .flat(),
  );
}
