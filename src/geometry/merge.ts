import type { Merger } from './changes';
import { countryFrom } from './label';
import { landIn } from './land';
import { partnersOf, type Country, type SheetMap } from './map';
import { countryBox } from './picking';
import { boxesMeet, distance } from './plane';
import { boundsOf, grown, minus, piecesOf, polygonOf, regionOf, sizeOf, within, type Region } from './region';
import { closestBetween, lengthBeside, stretchesRound } from './stretches';
import { fingerAt, SEAM, TOUCH } from './tolerances';
import { untangled } from './untangle';

/** Two countries as one. The larger keeps its letter, and its name if it has one. */
export function mergerOf(map: SheetMap, a: number, b: number): Merger {
  const area = (index: number): number => sizeOf(map.countries[index]!.polygons);
  const [kept, gone] = area(a) >= area(b) ? [a, b] : [b, a];
  const [larger, smaller] = [map.countries[kept]!, map.countries[gone]!];
  const others = map.countries.filter((_, index) => index !== a && index !== b);

  const land = regionOf([...larger.polygons, ...smaller.polygons]);
  const seam = partnersOf(map.borders, a).includes(b) ? seamBetween(larger, smaller) : [];
  const filling = seam.length > 0 ? minus(seam, landIn(others, boundsOf(seam))) : [];
  const polygons = piecesOf(minus([...land, ...filling], [])).map((piece) => untangled(polygonOf(piece)));
  const country = { ...(larger.name ? larger : smaller), ...countryFrom(polygons) };

  const known = [a, b, ...partnersOf(map.borders, a), ...partnersOf(map.borders, b)];
  const neighbours = map.countries.flatMap((other, index) =>
    !known.includes(index) && bordersOnlyBoth(other, country, [larger, smaller]) ? [index] : [],
  );
  return { kept, gone, country, neighbours };
}

/** The land along a border and the narrow sea between its two sides, but none of the sea off its ends. */
function seamBetween(one: Country, other: Country): Region {
  const width = SEAM + distance(...closestBetween(stretchesRound(one), stretchesRound(other)));
  const [first, second] = [regionOf(one.polygons), regionOf(other.polygons)];
  const between = within(grown(first, width), grown(second, width));
  const shores = within([...first, ...second], grown(between, 2 * width));
  return within(grown(grown(shores, width / 2), -width / 2), between);
}

/** Two contacts that were each too short can add up to a border. One that does not grow stays as it was judged. */
function bordersOnlyBoth(other: Country, merged: Country, parts: readonly Country[]): boolean {
  if (!boxesMeet(countryBox(other), countryBox(merged), TOUCH)) return false;
  const contact = (country: Country): number =>
    lengthBeside(stretchesRound(other), stretchesRound(country), TOUCH, Infinity);
  const shared = contact(merged);
  return shared >= fingerAt().border && parts.every((part) => contact(part) + 2 * TOUCH < shared);
}
