import { clamp } from '../../base/arithmetic';
import { between, pick, type Random } from '../../base/random';
import { SHEET, type Point } from '../map';
import { CELL, flooded, honeycomb, SEA, squaredDistance, type Honeycomb } from './honeycomb';
import { noise } from './noise';

/** The share of the honeycomb that is land. The rest leaves room for bays. */
const LAND_SHARE = 0.66;
/** Hills of the sea bed, as shares of the sheet's height and of the depth at its edge. */
const RELIEF = [
  { spacing: 0.3, depth: 0.5 },
  { spacing: 0.13, depth: 0.35 },
] as const;
/** Depths are told apart to one part in this many. */
const DEPTH_STEPS = 60;
/** Bays run in from the rim. Lengths and radii are shares of the sheet's height. */
const BAYS = { least: 2, most: 5, shortest: 0.18, longest: 0.42, radius: 0.11, depth: 1.3 } as const;
const LAKES = { chance: 0.4, cellsForEach: 300, smallest: 0.012, largest: 0.035 } as const;

export interface Continent {
  readonly comb: Honeycomb;
  /** Cells in one piece. */
  readonly land: readonly number[];
}

/** About `cells` cells of land, in the proportions of the sheet. */
export function continent(random: Random, cells: number): Continent {
  const height = Math.sqrt(((cells / LAND_SHARE) * CELL.width * CELL.height * SHEET.height) / SHEET.width);
  const width = (height * SHEET.width) / SHEET.height;
  const comb = honeycomb(Math.round(width / CELL.width), Math.round(height / CELL.height));
  const depths = comb.centres.map(seaBed(random, comb.centres.at(-1)!));
  const summit = depths.indexOf(Math.min(...depths));
  const owners = flooded(comb, [summit], (cell) => DEPTH_STEPS * (depths[cell]! - depths[summit]!), cells);
  for (let tried = 0; tried < cells; tried += LAKES.cellsForEach) {
    if (random() < LAKES.chance)
      digLake(random, comb, owners, cells * between(random, LAKES.smallest, LAKES.largest));
  }
  return { comb, land: owners.flatMap((owner, cell) => (owner === SEA ? [] : [cell])) };
}

/** A dome, squarish so that land reaches into the corners of the sheet, with hills and bays. */
function seaBed(random: Random, [width, height]: Point): (point: Point) => number {
  const hills = RELIEF.map(({ spacing }) => noise(random, spacing * height));
  const bays = Array.from({ length: Math.floor(between(random, BAYS.least, BAYS.most + 1)) }, () =>
    bay(random, width, height),
  );
  return (point) => {
    const x = (2 * point[0]) / width - 1;
    const y = (2 * point[1]) / height - 1;
    let depth = x * x * x * x + y * y * y * y;
    hills.forEach((hill, index) => (depth += RELIEF[index]!.depth * hill(point)));
    return depth + Math.max(...bays.map((depthIn) => depthIn(point)));
  };
}

function bay(random: Random, width: number, height: number): (point: Point) => number {
  const share = between(random, 0.15, 0.85);
  const [edge, slant] = [pick(random, [0, 1]), between(random, -0.7, 0.7)];
  const length = (1 - 2 * edge) * height * between(random, BAYS.shortest, BAYS.longest);
  const isUpright = random() < width / (width + height);
  const mouth: Point = isUpright ? [share * width, edge * height] : [edge * width, share * height];
  const [dx, dy] = isUpright ? [slant * length, length] : [length, slant * length];
  return (point) => {
    const inland = ((point[0] - mouth[0]) * dx + (point[1] - mouth[1]) * dy) / (dx * dx + dy * dy);
    const nearest = clamp(inland, 0, 1);
    const away = Math.sqrt(squaredDistance(point, [mouth[0] + nearest * dx, mouth[1] + nearest * dy]));
    return BAYS.depth * Math.max(0, 1 - away / (BAYS.radius * height));
  };
}

/** Floods only cells that keep the lake clear of other water and free of islands, so the land stays whole. */
function digLake(random: Random, { around }: Honeycomb, owners: number[], cells: number): void {
  const lake: number[] = [];
  const isDry = (cell: number): boolean => (owners[cell] ?? SEA) !== SEA;
  const isInland = (cell: number): boolean =>
    isDry(cell) && around[cell]!.every((next) => isDry(next) || lake.includes(next));
  let choices = owners.flatMap((_, cell) => (isInland(cell) && around[cell]!.every(isInland) ? [cell] : []));
  while (lake.length < cells && choices.length > 0) {
    const cell = pick(random, choices);
    lake.push(cell);
    owners[cell] = SEA;
    choices = lake
      .flatMap((wet) => around[wet]!)
      .filter((next) => isInland(next) && runsOf(around[next]!, isDry) === 1);
  }
}

/** How many unbroken runs of a ring of cells pass a test. With one, the cell inside joins nothing up. */
export function runsOf(ring: readonly number[], passes: (cell: number) => boolean): number {
  return ring.filter((cell, side) => passes(cell) && !passes(ring.at(side - 1)!)).length;
}
