import { areaOf, fullnessOf, isStrip, lengthBeside, massesOf, type Cell } from './cells';
import type { Palette } from './colours';
import { SEA } from './tolerances';

export interface Waters {
  readonly sea: ReadonlySet<Cell>;
  /** Those of them that lie inland. */
  readonly lakes: readonly Cell[];
}

/** Frames within frames, a page on a mat on a table. */
const MOST_FRAMES = 4;

/** The cells that are sea by their shape or colour, of those that reach the edge of the picture or its frame. */
function openSeaAmong(cells: readonly Cell[], edgeOf: (cell: Cell) => number, palette: Palette): Cell[] {
  const outer = cells.filter((cell) => edgeOf(cell) > 0);
  const whole = outer.reduce((sum, cell) => sum + edgeOf(cell), 0);
  const hugs = (cell: Cell): boolean =>
    edgeOf(cell) >= Math.max(SEA.edge * whole, SEA.hug * Math.sqrt(cell.area));
  const inland = cells.filter((cell) => edgeOf(cell) === 0);
  const isRare = (cell: Cell): boolean =>
    inland.length > 0 &&
    areaOf(inland.filter((other) => palette.isAlike(cell, other))) <= (SEA.rare / 2) * areaOf(inland);
  const isWater = (cell: Cell): boolean => {
    const alike = outer.filter((other) => palette.isAlike(cell, other));
    const edge = alike.reduce((sum, other) => sum + edgeOf(other), 0);
    if (edge >= SEA.most * whole)
      return inland.filter((other) => palette.isAlike(cell, other)).length < inland.length / 2;
    return isRare(cell) && edge >= (palette.isBlue(cell) ? SEA.edge : SEA.most / 2) * whole;
  };
  const coloured = outer.filter(isWater);
  // Where the sea has a colour of its own, land may hug the edge too.
  if (coloured.length > 0) return coloured;
  const open = outer.filter(hugs);
  // A map that touches the edge cuts the paper round it into pieces.
  const [widest] = outer.toSorted((a, b) => edgeOf(b) - edgeOf(a));
  const isBay = (cell: Cell): boolean =>
    edgeOf(cell) >= SEA.bay * Math.sqrt(cell.area) && palette.isAlike(cell, widest!);
  const pieces = outer.filter((cell) => open.includes(cell) || isBay(cell));
  const isAllRound = pieces.reduce((sum, cell) => sum + edgeOf(cell), 0) >= SEA.around * whole;
  return isAllRound && inland.length >= SEA.inland * pieces.length ? pieces : open;
}

/** Tells water, margins and the table from the land. Only cells with a radius of `least` have a say. */
export function watersAmong(cells: readonly Cell[], palette: Palette, least: number): Waters {
  const large = cells.filter(({ radius }) => radius >= least);
  const sea = new Set<Cell>();
  const isSea = (cell: Cell): boolean => sea.has(cell);
  const edgeOf = (cell: Cell): number => cell.edge + lengthBeside(cell, isSea);
  // Margins too thin to have a say lie between the edge and the rest.
  for (const cell of cells) if (cell.radius < least && cell.edge > 0) sea.add(cell);
  let found = openSeaAmong(large, edgeOf, palette);
  let water = found;
  for (let frame = 0; frame < MOST_FRAMES && found.length > 0; frame++) {
    for (const cell of found) sea.add(cell);
    water = found;
    const [main = []] = massesOf(cells.filter((cell) => !isSea(cell)));
    const inside = main.filter(({ radius }) => radius >= least);
    if (areaOf(main) < SEA.frame * areaOf(cells)) break;
    const coast = main.reduce((sum, cell) => sum + edgeOf(cell), 0);
    if (fullnessOf(main) < SEA.box) {
      const surrounds = (cell: Cell): boolean =>
        edgeOf(cell) >= SEA.surround * coast && cell.area >= SEA.frame * areaOf(main);
      found = inside.length > 3 ? inside.filter(surrounds) : [];
      continue;
    }
    const strips = main.filter((cell) => cell.radius < least && edgeOf(cell) > 0);
    for (const cell of strips) sea.add(cell);
    found = openSeaAmong(inside, edgeOf, palette);
    if (found.length === 0) for (const cell of strips) sea.delete(cell);
  }
  const [ocean] = water.toSorted((a, b) => b.area - a.area);
  const rest = cells.filter((cell) => !isSea(cell));
  const lakes = lakesAmong(rest, ocean, palette, least);
  return {
    sea: new Set([...sea, ...lakes]),
    lakes: lakes.filter((cell) => cell.radius >= 2 * least && !isStrip(cell) && edgeOf(cell) === 0),
  };
}

/** Cells in the colour of the sea where few are, or blue ones inland on a map that is otherwise left blank. */
function lakesAmong(
  cells: readonly Cell[],
  ocean: Cell | undefined,
  palette: Palette,
  least: number,
): Cell[] {
  const large = cells.filter(({ radius }) => radius >= least);
  const isFew = (group: readonly Cell[]): boolean => areaOf(group) <= 2 * SEA.rare * areaOf(cells);
  const likeSea = ocean ? cells.filter((cell) => palette.isAlike(cell, ocean)) : [];
  // On paper, a country may simply not have been coloured in.
  const share = large.filter((cell) => likeSea.includes(cell) && !isStrip(cell)).length / large.length;
  if (ocean && (palette.isBlue(ocean) ? share < 0.5 : palette.isPrint && share <= SEA.rare && isFew(likeSea)))
    return likeSea;
  const blue = cells.filter((cell) => palette.isBlue(cell, ocean) && !(ocean && cell.boundaries.has(ocean)));
  const others = large.filter((cell) => !blue.includes(cell));
  const isPlain = others.every((cell) => palette.isAlike(cell, others[0]!));
  return isPlain && isFew(blue) && large.length - others.length <= Math.max(1, SEA.rare * large.length)
    ? blue
    : [];
}
