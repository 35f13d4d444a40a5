import type { Merger } from './changes';
import { countryFrom } from './label';
import type { SheetMap } from './map';
import { unionOf } from './outline';
import { areaOf, regionOf } from './region';

/** Two countries as one. The larger keeps its letter, and its name if it has one. */
export function mergerOf(map: SheetMap, a: number, b: number): Merger {
  const area = (index: number): number => areaOf(regionOf(map.countries[index]!.polygons));
  const [kept, gone] = area(a) >= area(b) ? [a, b] : [b, a];
  const parts = [map.countries[kept]!, map.countries[gone]!];
  const shape = countryFrom(unionOf(parts.map(({ polygons }) => polygons)));
  return { kept, gone, country: { ...parts[1], ...parts[0], ...shape }, neighbours: [] };
}
