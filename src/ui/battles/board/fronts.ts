import type { Country, MultiPolygon } from '../../../geometry/map';
import { unionOf } from '../../../geometry/outline';
import type { CountryLook } from './looks';

/**
 * The outline of a side's standing land, drawn just inside it, so that both sides of a front show. A union would have to
 * be found again for every move. But the land ends only at the coast and at other countries, so stroking those, clipped
 * to the land, draws the same line.
 */
export interface Front {
  readonly colour: string;
  readonly land: readonly MultiPolygon[];
  readonly others: readonly MultiPolygon[];
}

/** How far the line reaches into the land, as a multiple of a border's width. */
export const FRONT_WIDTH = 2.3;

/** The colour of the side whose land a country still is. */
export const familyOf = ({ pencil, crossedBy }: CountryLook): string | undefined =>
  crossedBy ? undefined : pencil?.family;

/** There are none in a game of lone players. */
export function frontsOf(looks: readonly CountryLook[]): Front[] {
  const shapesOf = (some: readonly CountryLook[]): MultiPolygon[] =>
    some.map(({ country }) => country.polygons);
  return [...new Set(looks.flatMap((look) => familyOf(look) ?? []))].map((colour) => ({
    colour,
    land: shapesOf(looks.filter((look) => familyOf(look) === colour)),
    others: shapesOf(looks.filter((look) => familyOf(look) !== colour)),
  }));
}

const coasts = new WeakMap<Country, { countries: readonly Country[]; coast: MultiPolygon }>();

/** The outline of all the land, found once for each map. */
export function coastOf(countries: readonly Country[]): MultiPolygon {
  const [first] = countries;
  if (!first) return [];
  const known = coasts.get(first);
  if (
    known?.countries.length === countries.length &&
    known.countries.every((each, at) => each === countries[at])
  )
    return known.coast;
  const coast = unionOf(countries.map(({ polygons }) => polygons));
  coasts.set(first, { countries, coast });
  return coast;
}
