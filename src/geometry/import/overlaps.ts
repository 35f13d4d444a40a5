import type { Country } from '../map';
import { countryBox } from '../picking';
import { boxesMeet, boxOf, polygonContains } from '../plane';
import { areaOf, grown, minus, regionOf, within, type Region } from '../region';
import { countryIn, type Drawn } from './countries';
import { keyOf, polygonsOf, type Mesh } from './mesh';
import { DOT_RADIUS, LEAST_UNCOVERED } from './tolerances';

export interface Untangled {
  /** Null for a country that others hide altogether. */
  readonly countries: (Country | null)[];
  /** The pairs that overlap in the file, as keys. */
  readonly overlaps: number[];
  /** The countries that gave way. */
  readonly trimmed: Set<number>;
}

function partsNear(country: Country, other: Country): Region {
  return regionOf(country.polygons.filter(([outline]) => boxesMeet(boxOf(outline!), countryBox(other))));
}

function liesOn(small: Country, large: Country): boolean {
  return large.polygons.some((polygon) => polygonContains(polygon, small.centre));
}

/** Simplifying can push two shores of a strait over each other, but no deeper than its own tolerance. */
function overlapsDeeply(small: Country, large: Country, detail: number): boolean {
  const common = within(partsNear(small, large), partsNear(large, small));
  return common.length > 0 && areaOf(grown(common, -detail)) > 0;
}

/** Whether the overlap is in the file too. A dot, or an islet under a simplified coast, may overlap only as drawn. */
function liesOnInFile(source: Mesh, small: number, large: number): boolean {
  const corner = polygonsOf(source, small)[0]![0]![0]!;
  return polygonsOf(source, large).some((polygon) => polygonContains(polygon, corner));
}

/** Cuts each country out of the larger ones under it, such as an enclave whose host has no hole for it. */
export function untangled(
  drawings: readonly Drawn[],
  source: Mesh,
  borders: Set<number>,
  detail: number,
): Untangled {
  const bySize = drawings
    .map((drawing, index) => ({ ...drawing, index, area: areaOf(regionOf(drawing.country.polygons)) }))
    .sort((a, b) => a.area - b.area);
  const countries: (Country | null)[] = drawings.map(({ country }) => country);
  const overlaps: number[] = [];
  const trimmed = new Set<number>();
  for (const [rank, large] of bySize.entries()) {
    const above = bySize.slice(0, rank).filter(({ country, index }) => {
      if (!countries[index] || !boxesMeet(countryBox(country), countryBox(large.country))) return false;
      if (liesOn(country, large.country)) return true;
      return !borders.has(keyOf(index, large.index)) && overlapsDeeply(country, large.country, detail);
    });
    if (above.length === 0) continue;
    const cover = regionOf(above.flatMap(({ country }) => country.polygons));
    const rest = minus(regionOf(large.country.polygons), cover);
    const left = areaOf(rest) > LEAST_UNCOVERED * large.area ? countryIn(rest) : null;
    // A dot is drawn larger than its real country, so an overlap with one never removes a country.
    const isOnlyDots = large.isDot || above.every(({ isDot }) => isDot);
    countries[large.index] = left ?? (isOnlyDots ? large.country : null);
    if (left) trimmed.add(large.index);
    for (const { country, index } of above) {
      if (country.radius > DOT_RADIUS || liesOnInFile(source, index, large.index))
        overlaps.push(keyOf(index, large.index));
    }
  }
  return { countries, overlaps, trimmed };
}
