import * as v from 'valibot';
import { expect } from 'vitest';
import { graphOf, partsIn } from '../../../src/geometry/graph';
import type { Coordinates } from '../../../src/geometry/import/layout/projection';
import type { ImportNote } from '../../../src/geometry/import/result';
import { sheetMapOf } from '../../../src/geometry/import/sheet';
import { DETAIL } from '../../../src/geometry/import/tolerances';
import type { MultiPolygon, Point, Ring, SheetMap } from '../../../src/geometry/map';
import { mapSchema } from '../../../src/geometry/map-schema';
import { countryAt, countryBox } from '../../../src/geometry/picking';
import { boxesMeet } from '../../../src/geometry/plane';
import { areaOf, grown, regionOf, within } from '../../../src/geometry/region';

export function shaped(shapes: readonly MultiPolygon[], coordinates: Coordinates = 'degrees') {
  const notes: ImportNote[] = [];
  const places = shapes.map((polygons, index) => ({ title: `${index}`, polygons }));
  return { map: sheetMapOf(places, coordinates, DETAIL, notes), notes };
}

export const pointsOn = ({ countries }: SheetMap) =>
  countries.flatMap(({ polygons }) => polygons.flat(2)).length;

const sideOf = (a: Point, b: Point, c: Point) =>
  Math.sign(Math.round(1e4 * ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]))));
const parts = (a: Point, b: Point, c: Point, d: Point) => sideOf(a, b, c) * sideOf(a, b, d) < 0;

const crossesItself = (ring: Ring) =>
  ring.some((b, at) => {
    const a = ring[at - 1];
    return (
      a && ring.some((d, to) => to > at && parts(a, b, ring[to - 1]!, d) && parts(ring[to - 1]!, d, a, b))
    );
  });

/** It can be saved, every country can be reached and tapped, and nothing crosses or overlaps. */
export function expectSound(map: SheetMap, leastRadius = 4) {
  const { countries, borders, seaLanes } = map;
  v.assert(mapSchema, map);
  expect(partsIn(graphOf(countries.length, [...borders, ...seaLanes]))).toBe(1);
  for (const [index, country] of countries.entries()) {
    expect(country.radius).toBeGreaterThanOrEqual(leastRadius);
    expect(countryAt(countries, country.centre, 0)).toBe(index);
    expect(country.polygons.flat().filter(crossesItself)).toEqual([]);
    const near = countries
      .slice(0, index)
      .filter((other) => boxesMeet(countryBox(other), countryBox(country)));
    const common = within(regionOf(country.polygons), regionOf(near.flatMap(({ polygons }) => polygons)));
    expect(areaOf(grown(common, -0.02))).toBeLessThan(0.1);
  }
}
