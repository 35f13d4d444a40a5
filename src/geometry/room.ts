import { haloesIn } from './land';
import { spanOf } from './line';
import { SHEET, type Country } from './map';
import { countryAt } from './picking';
import { SHEET_BOX } from './plane';
import { grown, minus, polygonOf, regionOf, SHEET_REGION } from './region';
import { fingerAt, TOUCH } from './tolerances';

const PROBES_A_SIDE = 24;

/** Is there sea enough, or a country large enough to divide, for another one drawn without zooming in? */
export function hasRoom(countries: readonly Country[], rules: { dividing?: boolean } = {}): boolean {
  const { room } = fingerAt();
  if (rules.dividing && countries.some((country) => isDivisible(country, room))) return true;
  if (probeFindsRoom(countries, room)) return true;
  const sea = minus(SHEET_REGION, haloesIn(countries, SHEET_BOX));
  return grown(sea, TOUCH - room).length > 0;
}

/** Does any part of it hold two circles of this radius, with a little to spare? */
function isDivisible({ polygons, radius }: Country, room: number): boolean {
  if (radius < room || radius > 2 * (room + TOUCH)) return radius >= room;
  return polygons.some(
    (part) => spanOf(polygonOf(grown(regionOf([part]), -room - TOUCH)).flat()) > 2 * (room + TOUCH),
  );
}

/** Nearly always one of the first few probes is in open sea, and nothing needs clipping. */
function probeFindsRoom(countries: readonly Country[], room: number): boolean {
  const place = (probe: number, size: number): number => room + (probe * (size - 2 * room)) / PROBES_A_SIDE;
  for (let row = 0; row <= PROBES_A_SIDE; row++) {
    for (let column = 0; column <= PROBES_A_SIDE; column++) {
      const probe = [place(column, SHEET.width), place(row, SHEET.height)] as const;
      if (countryAt(countries, probe, room) === null) return true;
    }
  }
  return false;
}
