import polylabel from 'polylabel';
import type { Country, MultiPolygon, Point, Polygon } from './map';
import { boxOf, polygonContains, rounded } from './plane';
import { LABEL_PRECISION, STEPS_PER_UNIT } from './tolerances';

export type Circle = Pick<Country, 'centre' | 'radius'>;

/** The largest circle inside a polygon. */
export function circleIn(polygon: Polygon): Circle {
  const { left, top, right, bottom } = boxOf(polygon[0] ?? []);
  if (!(right > left && bottom > top)) return { centre: polygon[0]?.[0] ?? [0, 0], radius: 0 };
  const circle = circleTo(polygon, LABEL_PRECISION);
  // A search that is coarser than the country is wide can stop outside it.
  return circle.radius > LABEL_PRECISION ? circle : circleTo(polygon, 1 / STEPS_PER_UNIT);
}

function circleTo(polygon: Polygon, precision: number): Circle {
  const found = polylabel(polygon as unknown as [number, number][][], precision);
  const exact: Point = [found[0]!, found[1]!];
  const centre = polygonContains(polygon, rounded(exact)) ? rounded(exact) : exact;
  return { centre, radius: Math.max(0, Math.floor(found.distance * STEPS_PER_UNIT) / STEPS_PER_UNIT) };
}

/** A country with its letter in the roomiest of its parts. */
export function countryFrom(polygons: MultiPolygon): Country {
  const [roomiest] = polygons.map(circleIn).sort((a, b) => b.radius - a.radius);
  return { polygons, ...(roomiest ?? circleIn([])) };
}
