import { isObject, type JsonObject } from '../../../base/json';
import type { Point, Polygon, Ring } from '../../map';
import type { Allowance, Meter } from './allowance';
import { itemsOf } from '../json';
import { Unusable } from '../result';
import { MAX_NESTING } from '../limits';
import type { Feature } from './layer';

type Unread = Omit<Feature, 'polygons'> & { readonly geometry: unknown };

const GEOMETRY = /^(multi)?(point|linestring|polygon)$/;
const NO_PROPERTIES = {};

export function typeOf({ type }: JsonObject): string {
  return typeof type === 'string' ? type.toLowerCase() : '';
}

/** Null where the value is no GeoJSON at all. Each member of a bare collection is a country of its own. */
function unreadIn(value: unknown, count: Meter, depth = 0): Unread[] | null {
  if (depth > MAX_NESTING) return null;
  const within = (members: unknown): Unread[] =>
    itemsOf(members).flatMap((member) => unreadIn(member, count, depth + 1) ?? []);
  if (Array.isArray(value)) {
    const found = within(value);
    return found.length > 0 ? found : null;
  }
  if (!isObject(value)) return null;
  const type = typeOf(value);
  if (type === 'featurecollection' || Array.isArray(value.features)) return within(value.features);
  if (type === 'geometrycollection') return within(value.geometries);
  count(1);
  const { id } = value;
  const properties = isObject(value.properties) ? value.properties : NO_PROPERTIES;
  if (type === 'feature' || 'geometry' in value) return [{ id, properties, geometry: value.geometry }];
  return GEOMETRY.test(type) ? [{ id, properties, geometry: value }] : null;
}

/** Numbers come in quotes from spreadsheets. */
function numberOf(value: unknown): number {
  if (typeof value === 'string' && value.trim() !== '') return Number(value);
  return typeof value === 'number' ? value : NaN;
}

export const isCoordinate = (value: unknown): boolean =>
  typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER;

const isPoint = (value: unknown): value is Point =>
  Array.isArray(value) && value.length === 2 && isCoordinate(value[0]) && isCoordinate(value[1]);

function isClosed(points: Ring): boolean {
  return points[0]?.[0] === points.at(-1)?.[0] && points[0]?.[1] === points.at(-1)?.[1];
}

export const closed = (points: Ring): Ring => (isClosed(points) ? points : [...points, points[0]!]);

/** `position` is the feature's, for the message. Sound rings are used as they are, since a copy would double the memory. */
export function polygonsIn(geometry: unknown, position: number, count: Meter, depth = 0): Polygon[] {
  if (!isObject(geometry) || depth > MAX_NESTING) return [];
  const refuse = (): never => {
    throw new Unusable('bad-coordinates', { position });
  };
  const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : refuse());
  const pointIn = (value: unknown): Point => {
    const point = [numberOf(listIn(value)[0]), numberOf(listIn(value)[1])];
    return isPoint(point) ? point : refuse();
  };
  const ringIn = (value: unknown): Ring => {
    const points = listIn(value);
    count(points.length);
    return closed(points.every(isPoint) ? points : points.map(pointIn));
  };
  const polygonIn = (value: unknown): Polygon =>
    listIn(value)
      .map(ringIn)
      .filter((ring) => ring.length > 2);
  const type = typeOf(geometry);
  const coordinates = geometry.coordinates ?? [];
  if (type !== 'polygon' && type !== 'multipolygon')
    return itemsOf(geometry.geometries).flatMap((member) => polygonsIn(member, position, count, depth + 1));
  const polygons = (type === 'polygon' ? [coordinates] : listIn(coordinates)).map(polygonIn);
  return polygons.filter((polygon) => polygon.length > 0);
}

export function featuresIn(json: unknown, allowance: Allowance): Feature[] {
  const features = unreadIn(json, allowance.elements);
  if (!features) throw new Unusable('not-a-map');
  return features.map(({ id, properties, geometry }, index) => ({
    id,
    properties,
    polygons: polygonsIn(geometry, index + 1, allowance.points),
  }));
}
