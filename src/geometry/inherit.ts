import type { Addition } from './changes';
import type { Division } from './divide';
import { countryFrom } from './label';
import { partnersOf, type Country, type Polygon, type SheetMap } from './map';
import { distance } from './plane';
import { sizeOf } from './region';
import { closestBetween, lengthBeside, stretchesOf, stretchesRound, type Stretches } from './stretches';
import { TOUCH, WALL, type Finger } from './tolerances';

const apart = (a: Stretches, b: Stretches): number => distance(...closestBetween(a, b));

/** Shares out what a divided country had: its islands, letter, name, borders and lanes. */
export function additionOf(map: SheetMap, { passage, halves }: Division, finger: Finger): Addition {
  const from = passage.country;
  const old = map.countries[from]!;
  const islands = old.polygons.filter((part) => part !== passage.part);
  const [country, rest] = withIslands(halves, islands)
    .sort((a, b) => sizeOf(a) - sizeOf(b))
    .map(countryFrom) as [Country, Country];
  const heirs = [country, rest].map(stretchesRound);

  const neighbours: [number[], number[]] = [[from], []];
  for (const other of partnersOf(map.borders, from)) {
    for (const heir of heirsBeside(heirs, stretchesRound(map.countries[other]!), finger))
      neighbours[heir]!.push(other);
  }
  const lanes: [number[], number[]] = [[], []];
  for (const other of partnersOf(map.seaLanes, from))
    lanes[nearestOf(heirs, stretchesRound(map.countries[other]!))].push(other);

  const joins = (heir: 0 | 1): Pick<Addition, 'neighbours' | 'lanes'> => ({
    neighbours: neighbours[heir].sort((a, b) => a - b),
    ...(lanes[heir].length > 0 && { lanes: lanes[heir] }),
  });
  return { country, ...joins(0), cut: { from, rest: { ...old, ...rest }, ...joins(1) } };
}

function withIslands(halves: readonly Polygon[], islands: readonly Polygon[]): Polygon[][] {
  const outlines = halves.map((half) => stretchesOf([half]));
  const shares = halves.map((half) => [half]);
  for (const island of islands) shares[nearestOf(outlines, stretchesOf([island]))]!.push(island);
  return shares;
}

function nearestOf([first, second]: readonly Stretches[], other: Stretches): 0 | 1 {
  return apart(first!, other) < apart(second!, other) ? 0 : 1;
}

/**
 * Those that share enough of an old border. One that was short, or is cut in the middle, goes to whichever has
 * more of it, so that no country loses its neighbour.
 */
function heirsBeside(heirs: readonly Stretches[], other: Stretches, { border }: Finger): number[] {
  const sharesWithin = (gap: number): number[] =>
    heirs.map((heir) => lengthBeside(heir, other, TOUCH + gap, border + 2 * gap));
  let shares = sharesWithin(0);
  // The two sides of a border from a file may lie apart.
  const gap = Math.max(...shares) < border ? Math.min(...heirs.map((heir) => apart(heir, other))) : 0;
  if (gap > WALL) shares = sharesWithin(gap);
  const most = Math.max(...shares);
  return most >= border ? [0, 1].filter((heir) => shares[heir] === most) : [shares.lastIndexOf(most)];
}
