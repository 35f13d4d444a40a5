import { changedMap, type MapChange } from '../../../geometry/changes';
import { seaLanesOf } from '../../../geometry/import/lanes';
import { byLetter, pairOf, partnersOf, type Country, type Pair, type SheetMap } from '../../../geometry/map';
import { mergerOf } from '../../../geometry/merge';

/** The map in one piece, and the shortest lanes that this took. */
export function connected(map: SheetMap): { map: SheetMap; lanes: Pair[] } {
  const lanes = seaLanesOf(map.countries, [...map.borders, ...map.seaLanes]);
  return { map: lanes.reduce((sofar, between) => changedMap(sofar, { type: 'lane', between }), map), lanes };
}

const holesIn = ({ polygons }: Country): number => polygons.flat().length - polygons.length;

/** A speck inside a country, such as a letter that was taken for an outline, leaves land behind and not a lake. */
export function rubbingOut(map: SheetMap, country: number): MapChange {
  const [around, ...others] = partnersOf(map.borders, country);
  const host = around === undefined || others.length > 0 ? undefined : map.countries[around];
  if (host && holesIn(host) > 0) {
    const merger = mergerOf(map, around!, country);
    const { polygons, centre, radius } = merger.country;
    if (merger.kept === around && holesIn(merger.country) < holesIn(host))
      return { type: 'merge', ...merger, country: { ...host, polygons, centre, radius } };
  }
  return { type: 'rub-out', country };
}

/** The same map, lettered from A with no gaps and in the same order. */
export function relettered(map: SheetMap): SheetMap {
  const { letters, ...rest } = map;
  if (!letters) return map;
  const order = byLetter(map, map.countries.keys());
  const moved = (pairs: readonly Pair[]): Pair[] =>
    pairs.map(([a, b]) => pairOf(order.indexOf(a), order.indexOf(b)));
  return {
    ...rest,
    countries: order.map((country) => map.countries[country]!),
    borders: moved(map.borders),
    seaLanes: moved(map.seaLanes),
  };
}
