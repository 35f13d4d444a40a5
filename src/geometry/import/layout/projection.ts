import { geoAzimuthalEqualArea, geoNaturalEarth1Raw } from 'd3-geo';
import { isObject } from '../../../base/json';
import { boxOfBoxes, middleOf } from '../../boxes';
import { SHEET, type MultiPolygon, type Point } from '../../map';
import { boxOf, type Box } from '../../plane';
import { DEGREES, MARGIN, PIXELS } from '../tolerances';

export type Coordinates = 'degrees' | 'y-up' | 'y-down';
export type Projection = (point: Point) => Point;

const RADIANS = Math.PI / 180;
/** The usual names of systems in degrees: WGS 84, NAD83, ETRS89 and the rest of their EPSG block. */
const IN_DEGREES = /CRS:?8[34]|WGS.?84|\b4\d{3}\b/i;

export const boxOfShapes = (shapes: readonly MultiPolygon[]): Box => boxOfBoxes(shapes.flat(2).map(boxOf));
/** Few files say what their numbers mean, so their range has to. */
export function coordinatesOf(json: unknown, shapes: readonly MultiPolygon[]): Coordinates {
  const { left, top, right, bottom } = boxOfShapes(shapes);
  const stays = (low: number, high: number, limit: number): boolean =>
    Math.max(-low, high) <= limit + DEGREES.overshoot;
  if (stays(left, right, 360) && stays(top, bottom, 90)) return 'degrees';
  const system = isObject(json) && isObject(json.crs) ? json.crs.properties : undefined;
  const isSurveyed = isObject(system) && typeof system.name === 'string' && !IN_DEGREES.test(system.name);
  const isPixels = Math.min(left, top) >= PIXELS.least && Math.max(right, bottom) <= PIXELS.most;
  return isPixels && !isSurveyed ? 'y-down' : 'y-up';
}

/** A projection that suits what the box holds, with y growing downwards. */
export function projectionFor(coordinates: Coordinates, { left, top, right, bottom }: Box): Projection {
  if (coordinates === 'y-down') return (point) => point;
  if (coordinates === 'y-up') return ([x, y]) => [x, -y];
  const meridian = (left + right) / 2;
  const seenFrom = (latitude: number): Projection => {
    const projection = geoAzimuthalEqualArea().rotate([-meridian, -latitude]).translate([0, 0]).scale(1);
    return ([x, y]) => projection([x, y])!;
  };
  if (right - left <= DEGREES.widestRegion) return seenFrom((top + bottom) / 2);
  if (top > DEGREES.polarLatitude) return seenFrom(90);
  if (bottom < -DEGREES.polarLatitude) return seenFrom(-90);
  // The raw formula does not wrap, so a part that overhangs the seam stays whole.
  const world = geoNaturalEarth1Raw as unknown as (longitude: number, latitude: number) => Point;
  return ([x, y]) => world((x - meridian) * RADIANS, -y * RADIANS);
}

/** Sheet units to one of the box's, when it fills the sheet. */
export function scaleOf({ left, top, right, bottom }: Box): number {
  return Math.min((SHEET.width - 2 * MARGIN) / (right - left), (SHEET.height - 2 * MARGIN) / (bottom - top));
}

/** The points, centred on the sheet and as large as it allows. */
export function fitted(points: readonly Point[]): Point[] {
  const box = boxOf(points);
  const scale = scaleOf(box);
  const [middleX, middleY] = middleOf(box);
  return points.map(([x, y]) => [
    SHEET.width / 2 + (x - middleX) * scale,
    SHEET.height / 2 + (y - middleY) * scale,
  ]);
}
