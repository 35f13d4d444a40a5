import polylabel from 'polylabel';
import type { Random } from '../../base/random';
import { SHEET, type Country, type Pair, type Point, type Ring, type SheetMap } from '../map';
import { ringArea } from '../plane';
import { SEA, type Honeycomb, type Owners } from './honeycomb';
import { isJunction, networkOf, type Side } from './network';
import { penned, toTenths } from './pen';

/** How far a letter may be from the best place, in sheet units. Finer would take most of a map's time. */
const LETTER_PRECISION = 2;
/** The height of a row of letters, as a share of the width of an average country. */
const ROW_HEIGHT = 0.7;
/** Land covers about this share of the sheet. */
const LAND_COVER = 0.6;

/** A stretch of a ring between junctions: one of the map's lines, walked one way or the other. */
interface Stretch {
  readonly line: number;
  readonly isReversed: boolean;
}

/** Turns countries laid out on a honeycomb into a hand-drawn map, lettered in reading order. */
export function inkedMap(random: Random, comb: Honeycomb, owners: Owners): SheetMap {
  const network = networkOf(random, comb, owners);
  const { lines, outlines } = linesOf(network);
  const curves = penned(random, lines);
  const ringOf = (stretches: readonly Stretch[]): Ring => {
    const ring: Point[] = [];
    for (const { line, isReversed } of stretches) {
      ring.pop();
      ring.push(...(isReversed ? curves[line]!.toReversed() : curves[line]!));
    }
    return ring;
  };
  const countries = outlines.map((rings) => countryWithin(rings.map(ringOf)));

  const order = readingOrder(countries);
  const borders = order.flatMap((owner, index) => {
    const beyond = new Set(network[owner]!.flat().map((side) => side.beyond));
    beyond.delete(SEA);
    const later = [...beyond].map((other) => order.indexOf(other)).filter((other) => other > index);
    return later.sort((a, b) => a - b).map((other): Pair => [index, other]);
  });
  return { countries: order.map((owner) => countries[owner]!), borders, seaLanes: [] };
}

/** A border is drawn once and used by both its countries, so they match point for point. */
function linesOf(network: readonly Side[][][]): { lines: Point[][]; outlines: Stretch[][][] } {
  const lines: Point[][] = [];
  const byLastSide = new Map<string, number>();
  const stretchOf = (sides: readonly Side[]): Stretch => {
    const [first, last] = [sides[0]!, sides.at(-1)!];
    const drawn = byLastSide.get(`${first.to.id} ${first.from.id}`);
    if (drawn !== undefined) return { line: drawn, isReversed: true };
    byLastSide.set(`${last.from.id} ${last.to.id}`, lines.length);
    lines.push([first.from.point, ...sides.map((side) => side.to.point)]);
    return { line: lines.length - 1, isReversed: false };
  };
  const outlines = network.map((rings) => rings.map((ring) => cutAtJunctions(ring).map(stretchOf)));
  return { lines, outlines };
}

function cutAtJunctions(ring: readonly Side[]): Side[][] {
  const runs: Side[][] = [];
  for (const side of ring) {
    if (runs.length === 0 || isJunction(side.from)) runs.push([]);
    runs.at(-1)!.push(side);
  }
  return runs;
}

function countryWithin(rings: readonly Ring[]): Country {
  const polygon = rings.toSorted((a, b) => ringArea(b) - ringArea(a));
  const found = polylabel(polygon as unknown as [number, number][][], LETTER_PRECISION);
  return {
    polygons: [polygon],
    centre: toTenths([found[0]!, found[1]!]),
    radius: Math.floor(found.distance),
  };
}

/** Rows from the top, each from the left. A row starts at the highest letter not yet in one. */
function readingOrder(countries: readonly Country[]): number[] {
  const rowHeight = ROW_HEIGHT * Math.sqrt((LAND_COVER * SHEET.width * SHEET.height) / countries.length);
  const letters = countries.map(({ centre: [x, y] }, owner) => ({ x, y, owner, row: 0 }));
  let row = -Infinity;
  for (const letter of letters.sort((a, b) => a.y - b.y)) {
    if (letter.y > row + rowHeight) row = letter.y;
    letter.row = row;
  }
  return letters.sort((a, b) => a.row - b.row || a.x - b.x).map(({ owner }) => owner);
}
