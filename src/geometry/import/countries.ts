import { FillRule, union } from 'clipper2-ts';
import { countryFrom } from '../label';
import type { Country, MultiPolygon, Point } from '../map';
import { boxRegion, piecesOf, polygonOf, regionOf, type Region } from '../region';
import { DOT_RADIUS } from './tolerances';

export interface Drawn {
  readonly country: Country;
  /** It was too small to draw. */
  readonly isDot: boolean;
  /** How many of its parts were too small to draw. */
  readonly specks: number;
}

export function countryIn(region: Region): Country | null {
  const polygons = piecesOf(region).map(polygonOf);
  return polygons.length > 0 ? countryFrom(polygons) : null;
}

/** A country from outlines that may cross themselves, touch each other or list their holes first. */
export function drawn(polygons: MultiPolygon, [x, y]: Point): Drawn {
  const parts = polygons.map((polygon) =>
    union(regionOf([polygon.filter((ring) => ring.length > 3)]), FillRule.EvenOdd),
  );
  const visible = parts.filter((part) => piecesOf(part).length > 0);
  const country = countryIn(visible.length === 1 ? visible[0]! : union(visible.flat(), FillRule.NonZero));
  if (country) return { country, isDot: false, specks: parts.length - visible.length };
  const dot = { left: x - DOT_RADIUS, top: y - DOT_RADIUS, right: x + DOT_RADIUS, bottom: y + DOT_RADIUS };
  return { country: countryIn(boxRegion(dot))!, isDot: true, specks: 0 };
}
