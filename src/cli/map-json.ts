import type { LabelPair } from '../game/battles/written-position';
import { letterIn, type MultiPolygon, type Pair, type SheetMap } from '../geometry/map';

export interface CountryJson {
  readonly label: string;
  readonly name?: string;
  readonly polygons: MultiPolygon;
}

export interface MapJson {
  readonly countries: readonly CountryJson[];
  readonly borders: readonly LabelPair[];
  readonly seaLanes?: readonly LabelPair[];
}

function labelPairs(map: SheetMap, pairs: readonly Pair[]): LabelPair[] {
  return pairs
    .toSorted(([a, b], [c, d]) => a - c || b - d)
    .map(([a, b]) => [letterIn(map, a), letterIn(map, b)]);
}

/** A map as the commands print it. `detailsOf` adds a command's own fields to each country. */
export function makeMapJson(map: SheetMap, detailsOf?: (index: number) => object): MapJson {
  return {
    countries: map.countries.map(({ name, polygons }, index) => ({
      label: letterIn(map, index),
      name,
      ...detailsOf?.(index),
      polygons,
    })),
    borders: labelPairs(map, map.borders),
    seaLanes: map.seaLanes.length > 0 ? labelPairs(map, map.seaLanes) : undefined,
  };
}
