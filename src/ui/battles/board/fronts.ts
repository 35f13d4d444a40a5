import type { MultiPolygon } from '../../../geometry/map';
import { unionOf } from '../../../geometry/outline';
import type { CountryLook } from './looks';
import { perMap } from './per-map';
import { seamsOf, type Seam } from './seams';

/**
 * The outline of a side's standing land, drawn just inside it, so that both sides of a front show. A union would have to
 * be found again for every move. But the land ends only at the coast and at other countries, so stroking those, clipped
 * to the land, draws the same line.
 */
export interface Front {
  readonly colour: string;
  readonly land: readonly MultiPolygon[];
  readonly seams: readonly Seam[];
}

/** How far the line reaches into the land, as a multiple of a border's width. */
export const FRONT_WIDTH = 2.3;

/** The colour of the side whose land a country still is. */
export const familyOf = ({ pencil, crossedBy }: CountryLook): string | undefined =>
  crossedBy ? undefined : pencil?.family;

/** The outline of all the land. */
export const coastOf = perMap((countries) => unionOf(countries.map(({ polygons }) => polygons)));

/** The sea is one more shape, and no side's. */
const seamsIn = perMap((countries) =>
  seamsOf([...countries.map(({ polygons }) => polygons), coastOf(countries)]),
);

/** There are none in a game of lone players. */
export function frontsOf(looks: readonly CountryLook[]): Front[] {
  const families = looks.map(familyOf);
  if (!families.some(Boolean)) return [];
  const shapes = looks.map(({ country }) => country.polygons);
  const seams = seamsIn(looks.map(({ country }) => country));
  return [...new Set(families.flatMap((family) => family ?? []))].map((colour) => {
    const isOurs = (shape: number): boolean => families[shape] === colour;
    // Stroking is nearly all the cost. An edge between two strangers cannot show; one stranger's alone might.
    const mayShow = ({ owners }: Seam): boolean =>
      !owners.every(isOurs) && (owners.length === 1 || owners.some(isOurs));
    return {
      colour,
      land: shapes.filter((_, shape) => isOurs(shape)),
      seams: seams.filter(mayShow),
    };
  });
}
