import { isRealMap, pairOf, partnersOf, type Country, type Pair, type SheetMap } from './map';

/** What a country is joined to. */
interface Joins {
  /** The countries that it shares a border with. */
  readonly neighbours: readonly number[];
  /** The countries that it has a lane to. */
  readonly lanes?: readonly number[];
}

/** A new country, which goes last in the map's list. One that was cut from another has that among its neighbours. */
export interface Addition extends Joins {
  readonly country: Country;
  /** The country that it was cut from, what is left of that, and which of its old borders and lanes that still has. */
  readonly cut?: Joins & { readonly from: number; readonly rest: Country };
}

/** Two neighbours become one, which has the place and letter of `kept`, and the borders and lanes of both. */
export interface Merger {
  readonly kept: number;
  readonly gone: number;
  readonly country: Country;
  /** Borders that neither had alone, being too short, with countries numbered as they were before. */
  readonly neighbours: readonly number[];
}

/** Where the merged country stands in the map's list afterwards. */
export const indexAfter = ({ kept, gone }: Merger): number => kept - Number(kept > gone);

/** All that can be done to a map, in a game or in the editor. Each carries its shapes, so replaying it needs no geometry. */
export type MapChange =
  | ({ readonly type: 'draw' } & Addition)
  | ({ readonly type: 'merge' } & Merger)
  | { readonly type: 'rub-out'; readonly country: number }
  | { readonly type: 'name'; readonly country: number; readonly name: string }
  | { readonly type: 'lane'; readonly between: Pair }
  | { readonly type: 'remove-lane'; readonly between: Pair };

const pairsWith = (country: number, others: readonly number[]): Pair[] =>
  [...new Set(others)].map((other) => pairOf(other, country));

const without = (pairs: readonly Pair[], country: number): Pair[] =>
  pairs.filter((pair) => !pair.includes(country));

const OWN_NAME = { isOwnName: true };

/** A typed name stays a typed name when its country changes shape. */
const heirTo = (olds: readonly Country[], country: Country): Country =>
  olds.some(({ name, isOwnName }) => isOwnName && name === country.name)
    ? { ...country, ...OWN_NAME }
    : country;

function firstFreeLetter(letters: readonly number[]): number {
  let letter = 0;
  while (letters.includes(letter)) letter++;
  return letter;
}

function added(map: SheetMap, { country, neighbours, lanes = [], cut }: Addition): SheetMap {
  const index = map.countries.length;
  let { countries, borders, seaLanes } = map;
  if (cut) {
    countries = countries.with(cut.from, heirTo(countries, cut.rest));
    borders = [...without(borders, cut.from), ...pairsWith(cut.from, cut.neighbours)];
    seaLanes = [...without(seaLanes, cut.from), ...pairsWith(cut.from, cut.lanes ?? [])];
  }
  return {
    ...map,
    countries: [...countries, country],
    borders: [...borders, ...pairsWith(index, neighbours)],
    seaLanes: [...seaLanes, ...pairsWith(index, lanes)],
    ...(map.letters && { letters: [...map.letters, firstFreeLetter(map.letters)] }),
  };
}

/** Those after it move up a place, and keep their letters. */
function rubbedOut(map: SheetMap, gone: number): SheetMap {
  const moved = (country: number): number => country - Number(country > gone);
  const renumbered = (pairs: readonly Pair[]): Pair[] =>
    without(pairs, gone).map(([a, b]) => [moved(a), moved(b)]);
  return {
    ...map,
    countries: map.countries.toSpliced(gone, 1),
    borders: renumbered(map.borders),
    seaLanes: renumbered(map.seaLanes),
    letters: (map.letters ?? [...map.countries.keys()]).toSpliced(gone, 1),
  };
}

function merged(map: SheetMap, { kept, gone, country, neighbours }: Merger): SheetMap {
  const partners = (pairs: readonly Pair[]): number[] =>
    [...partnersOf(pairs, kept), ...partnersOf(pairs, gone)].filter((other) => other !== kept);
  const byLand = [...partners(map.borders), ...neighbours];
  const bySea = partners(map.seaLanes).filter((other) => !byLand.includes(other));
  const countries = map.countries.with(kept, heirTo(map.countries, country));
  const borders = [...without(map.borders, kept), ...pairsWith(kept, byLand)];
  const seaLanes = [...without(map.seaLanes, kept), ...pairsWith(kept, bySea)];
  return rubbedOut({ ...map, countries, borders, seaLanes }, gone);
}

/** An empty name takes the old one away. Whatever else a file said of the old name goes with it. */
function named(map: SheetMap, index: number, name: string): SheetMap {
  const { polygons, centre, radius } = map.countries[index]!;
  const country = {
    polygons,
    centre,
    radius,
    ...(name && { name }),
    ...(name && isRealMap(map) && OWN_NAME),
  };
  return { ...map, countries: map.countries.with(index, country), isReal: isRealMap(map) };
}

/** The map after a change. Whether the change is allowed is for the rules, or the editor, to say. */
export function changedMap(map: SheetMap, change: MapChange): SheetMap {
  switch (change.type) {
    case 'draw':
      return added(map, change);
    case 'merge':
      return merged(map, change);
    case 'rub-out':
      return rubbedOut(map, change.country);
    case 'name':
      return named(map, change.country, change.name);
    case 'lane':
      return { ...map, seaLanes: [...map.seaLanes, pairOf(...change.between)] };
    case 'remove-lane': {
      const isOther = (lane: Pair): boolean => !change.between.every((end) => lane.includes(end));
      return { ...map, seaLanes: map.seaLanes.filter(isOther) };
    }
  }
}
