import { between, pick, type Random } from '../../base/random';
import type { Point } from '../map';
import { runsOf, type Continent } from './continent';
import { cellsOf, flooded, meanOf, ownerOf, SEA, squaredDistance, type Owners } from './honeycomb';

/** Cells tried for each capital. The one furthest from the others wins; more would make sizes too even. */
const CAPITAL_TRIES = 6;
/** Times that capitals move to the middle of their countries, which rounds off slivers. */
const SETTLING_ROUNDS = 2;
/** The cost for a country to spread by one side's length. Countries with a lower cost grow larger. */
const PACE = { least: 3.4, most: 5 } as const;
/** The smallest country, as a share of the average one. */
const SMALLEST_SHARE = 0.5;

/** Shares the land among exactly `count` countries, each in one piece. */
export function partition(random: Random, continent: Continent, count: number): Owners {
  const { comb, land } = continent;
  const isLand = new Set(land);
  const paces = Array.from({ length: count }, () => between(random, PACE.least, PACE.most));
  const spreadFrom = (capitals: readonly number[]): number[] =>
    flooded(comb, capitals, (cell, owner) => {
      if (!isLand.has(cell)) return Infinity;
      return paces[owner]! * Math.sqrt(squaredDistance(comb.centres[cell]!, comb.centres[capitals[owner]!]!));
    });

  let owners = spreadFrom(scatteredCapitals(random, continent, count));
  for (let round = 0; round < SETTLING_ROUNDS; round++) {
    owners = spreadFrom(cellsOf(owners).map((cells) => middleOf(comb.centres, cells)));
  }
  feedSmallest(continent, owners, Math.floor((SMALLEST_SHARE * land.length) / count) + 1);
  return owners;
}

function scatteredCapitals(random: Random, { comb, land }: Continent, count: number): number[] {
  const capitals: number[] = [];
  const free = [...land];
  const clearance = comb.centres.map(() => Infinity);
  while (capitals.length < count) {
    const tries = Array.from({ length: CAPITAL_TRIES }, () => pick(random, free));
    const capital = tries.reduce((best, cell) => (clearance[cell]! > clearance[best]! ? cell : best));
    capitals.push(capital);
    free.splice(free.indexOf(capital), 1);
    for (const cell of free) {
      clearance[cell] = Math.min(
        clearance[cell]!,
        squaredDistance(comb.centres[cell]!, comb.centres[capital]!),
      );
    }
  }
  return capitals;
}

function middleOf(centres: readonly Point[], cells: readonly number[]): number {
  const mean = meanOf(cells.map((cell) => centres[cell]!));
  const away = (cell: number): number => squaredDistance(centres[cell]!, mean);
  return cells.reduce((best, cell) => (away(cell) < away(best) ? cell : best));
}

/** A country that was hemmed in takes cells from larger neighbours, where that does not cut them in two. */
function feedSmallest({ comb: { around } }: Continent, owners: number[], least: number): void {
  const countries = cellsOf(owners);
  const sizes = countries.map((cells) => cells.length);
  const canSpare = (cell: number, taker: number): boolean => {
    const giver = ownerOf(owners, cell);
    if (giver === SEA || sizes[giver]! <= sizes[taker]! + 1) return false;
    return runsOf(around[cell]!, (next) => ownerOf(owners, next) === giver) === 1;
  };
  // Every move makes two sizes more equal, so this ends.
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    countries.forEach((cells, taker) => {
      if (sizes[taker]! >= least) return;
      const reach = cells.flatMap((cell) => (owners[cell] === taker ? around[cell]! : []));
      const snugness = (cell: number): number => reach.filter((other) => other === cell).length;
      const [cell] = reach.filter((next) => canSpare(next, taker)).sort((a, b) => snugness(b) - snugness(a));
      if (cell === undefined) return;
      sizes[owners[cell]!]!--;
      sizes[taker]!++;
      owners[cell] = taker;
      cells.push(cell);
      isSettled = false;
    });
  }
}
