import type { Point, Polygon, Ring } from '../map';
import { isObject, itemsOf, type JsonObject } from './json';
import { namesOf, type Described } from './names';
import { noteOn, Unusable, type ImportNote, type ImportOptions, type Place } from './result';
import { MAX_NESTING, MAX_POINTS } from './tolerances';
import { geoJsonIn } from './topojson';

interface Feature extends Described {
  readonly geometry: unknown;
}

const GEOMETRY = /^(multi)?(point|linestring|polygon)$/;

function typeOf({ type }: JsonObject): string {
  return typeof type === 'string' ? type.toLowerCase() : '';
}

/** Null where the value is no GeoJSON at all. Each member of a bare collection is a country of its own. */
function featuresIn(value: unknown, depth = 0): Feature[] | null {
  if (depth > MAX_NESTING) return null;
  const within = (members: unknown): Feature[] =>
    itemsOf(members).flatMap((member) => featuresIn(member, depth + 1) ?? []);
  if (Array.isArray(value)) {
    const found = within(value);
    return found.length > 0 ? found : null;
  }
  if (!isObject(value)) return null;
  const type = typeOf(value);
  if (type === 'featurecollection' || Array.isArray(value.features)) return within(value.features);
  if (type === 'geometrycollection') return within(value.geometries);
  const described = { id: value.id, properties: isObject(value.properties) ? value.properties : {} };
  if (type === 'feature' || 'geometry' in value) return [{ ...described, geometry: value.geometry }];
  return GEOMETRY.test(type) ? [{ ...described, geometry: value }] : null;
}

/** Numbers come in quotes from spreadsheets. */
function numberOf(value: unknown): number {
  if (typeof value === 'string' && value.trim() !== '') return Number(value);
  return typeof value === 'number' ? value : NaN;
}

function polygonsIn(geometry: unknown, position: number, depth = 0): Polygon[] {
  if (!isObject(geometry) || depth > MAX_NESTING) return [];
  const refuse = (): never => {
    throw new Unusable('bad-coordinates', { position });
  };
  const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : refuse());
  const pointIn = (value: unknown): Point => {
    const point: Point = [numberOf(listIn(value)[0]), numberOf(listIn(value)[1])];
    return point.every((number) => Math.abs(number) <= Number.MAX_SAFE_INTEGER) ? point : refuse();
  };
  const ringIn = (value: unknown): Ring => {
    const points = listIn(value).map(pointIn);
    const [first, last] = [points[0], points.at(-1)];
    return first && last && (first[0] !== last[0] || first[1] !== last[1]) ? [...points, first] : points;
  };
  const polygonIn = (value: unknown): Polygon =>
    listIn(value)
      .map(ringIn)
      .filter((ring) => ring.length > 2);
  const type = typeOf(geometry);
  const coordinates = geometry.coordinates ?? [];
  if (type !== 'polygon' && type !== 'multipolygon')
    return itemsOf(geometry.geometries).flatMap((member) => polygonsIn(member, position, depth + 1));
  const polygons = (type === 'polygon' ? [coordinates] : listIn(coordinates)).map(polygonIn);
  return polygons.filter((polygon) => polygon.length > 0);
}

/** Unlike a signed area, this does not take a bow tie for a line. */
function enclosesAnything(ring: Ring): boolean {
  const [x, y] = ring[0]!;
  return ring.slice(1).some(([toX, toY], index) => {
    const [fromX, fromY] = ring[index]!;
    return (fromX - x) * (toY - y) !== (toX - x) * (fromY - y);
  });
}

/**
 * Quantising can squeeze a real place, such as the Vatican, to a line. What tells it from a stray scrap is
 * that others have its corners too.
 */
function worthKeeping(shapes: readonly Polygon[][]): boolean[] {
  const hasArea = shapes.map((polygons) => polygons.some((polygon) => polygon.some(enclosesAnything)));
  const cornersOf = (wanted: boolean): Point[] =>
    shapes.filter((_, index) => hasArea[index] === wanted).flat(3);
  const columns = new Set(cornersOf(false).map(([x]) => x));
  if (columns.size === 0) return hasArea;
  const held = new Set(
    cornersOf(true)
      .filter(([x]) => columns.has(x))
      .map(String),
  );
  const isHeld = (corners: Point[]): boolean =>
    corners.length > 0 && corners.every((corner) => held.has(String(corner)));
  return shapes.map((polygons, index) => hasArea[index] || isHeld(polygons.flat(2)));
}

/** The features of a GeoJSON or TopoJSON value that have an area, in the file's own coordinates. */
export function placesIn(json: unknown, options: ImportOptions, notes: ImportNote[]): Place[] {
  const isTopology = isObject(json) && typeOf(json) === 'topology';
  if (!isTopology && options.object !== undefined)
    notes.push({ code: 'object-ignored', values: { object: options.object } });
  const features = featuresIn(isTopology ? geoJsonIn(json, options.object, notes) : json);
  if (!features) throw new Unusable('not-a-map');

  const shapes = features.map(({ geometry }, index) => polygonsIn(geometry, index + 1));
  const isKept = worthKeeping(shapes);
  if (!isKept.includes(true)) throw new Unusable('no-polygons');
  const points = shapes.flat(2).reduce((sum, ring) => sum + ring.length, 0);
  if (points > MAX_POINTS) throw new Unusable('too-detailed', { limit: MAX_POINTS / 1e6 });

  const names = namesOf(features, options.nameField);
  const places = shapes.map((polygons, index): Place => {
    const name = names[index];
    return { name, title: name ?? `#${index + 1}`, polygons };
  });
  notes.push(
    ...noteOn(
      'no-area',
      places.filter((_, index) => !isKept[index]),
    ),
  );
  return places.filter((_, index) => isKept[index]);
}
