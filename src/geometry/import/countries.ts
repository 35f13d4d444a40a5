import polylabel from 'polylabel';
import type { Circle } from '../label';
import { lengthOf } from '../line';
import type { Country, MultiPolygon, Point, Polygon } from '../map';
import { boxOf, polygonContains, ringArea, rounded } from '../plane';
import { STEPS_PER_UNIT } from '../tolerances';
import { LABEL } from './tolerances';

const areaOfPolygon = (polygon: Polygon): number =>
  polygon.reduce((sum, ring, index) => sum + (index === 0 ? 1 : -1) * ringArea(ring), 0);

/** The middle of the widest stretch of land on the line across the middle of a polygon. */
function pointIn(polygon: Polygon): Point {
  const { left, top, bottom } = boxOf(polygon[0]!);
  const y = (top + bottom) / 2;
  const shores = polygon
    .flatMap((ring) =>
      ring.slice(1).flatMap(([toX, toY], index) => {
        const [fromX, fromY] = ring[index]!;
        return fromY > y === toY > y ? [] : [fromX + ((y - fromY) / (toY - fromY)) * (toX - fromX)];
      }),
    )
    .sort((a, b) => a - b);
  let [x, widest] = [left, 0];
  for (let index = 1; index < shores.length; index += 2) {
    const width = shores[index]! - shores[index - 1]!;
    if (width > widest) [x, widest] = [shores[index]! - width / 2, width];
  }
  return [x, y];
}

/** Nearly the largest circle inside. The search follows the whole length of a thin shape, so it is coarser there. */
function circleIn(polygon: Polygon, area: number): Circle {
  const perimeter = polygon.reduce((sum, ring) => sum + lengthOf(ring), 0);
  const points = polygon.reduce((sum, ring) => sum + ring.length, 0);
  const thickness = (2 * area) / perimeter;
  const probes = Math.min(LABEL.probes, LABEL.steps / points);
  const { left, top, right, bottom } = boxOf(polygon[0]!);
  const affordable = Math.min(perimeter / probes, Math.sqrt(((right - left) * (bottom - top)) / probes));
  const precision = Math.max(Math.min(LABEL.precision, LABEL.ofThickness * thickness), affordable);
  const found = polylabel(polygon as unknown as [number, number][][], precision);
  if (found.distance > 0) return { centre: [found[0]!, found[1]!], radius: found.distance };
  return { centre: pointIn(polygon), radius: thickness / 2 };
}

/** The roomiest of a country's largest parts, and the circle in it. */
export function mainPartOf(polygons: MultiPolygon): Circle & { polygon: Polygon; area: number } {
  const [largest, ...others] = polygons
    .map((polygon) => ({ polygon, area: areaOfPolygon(polygon) }))
    .sort((a, b) => b.area - a.area)
    .slice(0, LABEL.parts);
  let best = { ...largest!, ...circleIn(largest!.polygon, largest!.area) };
  for (const part of others) {
    if (part.area <= Math.PI * best.radius ** 2) break;
    const circle = circleIn(part.polygon, part.area);
    if (circle.radius > best.radius) best = { ...part, ...circle };
  }
  return best;
}

export function countryOf(polygons: MultiPolygon, name: string | undefined): Country {
  const { polygon, centre, radius } = mainPartOf(polygons);
  return {
    polygons,
    centre: polygonContains(polygon, rounded(centre)) ? rounded(centre) : centre,
    radius: Math.floor(radius * STEPS_PER_UNIT) / STEPS_PER_UNIT,
    ...(name !== undefined && { name }),
  };
}
