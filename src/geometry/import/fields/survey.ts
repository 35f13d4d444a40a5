import { isObject, type JsonObject } from '../../../base/json';
import type { Ring } from '../../map';
import { tableOf, type Table } from './table';
import type { Contents, Feature } from '../formats/layer';
import { Unusable } from '../result';

/** Unlike a signed area, this does not take a bow tie for a line. */
function enclosesAnything(ring: Ring): boolean {
  const [x, y] = ring[0]!;
  return ring.some(([toX, toY], index) => {
    const [fromX, fromY] = ring[index - 1] ?? ring[0]!;
    return (fromX - x) * (toY - y) !== (toX - x) * (fromY - y);
  });
}

/**
 * Which features have an area. Quantising can squeeze a real place, such as the Vatican, to a line. What tells it
 * from a stray scrap is that others have its corners too.
 */
function worthKeeping(features: readonly Feature[]): boolean[] {
  const hasArea = features.map(({ polygons }) => polygons.some((polygon) => polygon.some(enclosesAnything)));
  const ringsOf = (wanted: boolean): Ring[] =>
    features.flatMap(({ polygons }, index) => (hasArea[index] === wanted ? polygons.flat() : []));
  const columns = new Set(ringsOf(false).flatMap((ring) => ring.map(([x]) => x)));
  if (columns.size === 0) return hasArea;
  const held = new Set(ringsOf(true).flatMap((ring) => ring.filter(([x]) => columns.has(x)).map(String)));
  const isHeld = (corners: Ring): boolean =>
    corners.length > 0 && corners.every((corner) => held.has(String(corner)));
  return features.map(({ polygons }, index) => hasArea[index] || isHeld(polygons.flat(2)));
}

/** OpenStreetMap's exports keep the fields under "tags", and some portals put each value in a list. */
function flatFields(properties: JsonObject): JsonObject {
  const isNested = (value: unknown): boolean => typeof value === 'object' && value !== null;
  const values = Object.values(properties);
  if (!values.some(isNested)) return properties;
  const inner = values.filter(isObject).flatMap((value) => Object.entries(value));
  const own = Object.entries(properties).map(([field, value]) => [
    field,
    Array.isArray(value) && value.length === 1 ? value[0] : value,
  ]);
  return Object.fromEntries([...inner, ...own.filter(([, value]) => !isNested(value))]);
}

/** A layer's features and fields, ready for any choice of names and grouping. */
export interface Survey {
  readonly contents: Contents;
  /** Those with an area, and where each is in the file. */
  readonly features: readonly (Feature & { readonly position: number })[];
  readonly leftOut: Survey['features'];
  readonly table: Table;
}

export function surveyOf(contents: Contents): Survey {
  const isKept = worthKeeping(contents.features);
  const all = contents.features.map(({ id, properties, polygons }, at) => ({
    id,
    properties: flatFields(properties),
    polygons,
    position: at + 1,
  }));
  const features = all.filter((_, at) => isKept[at]);
  if (features.length === 0) throw new Unusable('no-polygons');
  return { contents, features, leftOut: all.filter((_, at) => !isKept[at]), table: tableOf(features) };
}
