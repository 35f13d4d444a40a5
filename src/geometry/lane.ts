import { headOf, lengthOf, type Line } from './line';
import type { Country, Pair, Point } from './map';
import { countryBox, perCountry } from './picking';
import { along, boxesMeet, boxOf, distance, polygonContains, ringArea } from './plane';
import { seaRoute } from './sea-route';
import { closestBetween, crossingsOn, nearestOn, stretchesOf, stretchesRound } from './stretches';
import { LANE } from './tolerances';

/** Ways to come ashore, as turns from straight on in radians. */
const LANDINGS = [0, 0.5, -0.5, 1, -1] as const;

/** An islet is no port: a lane to it would seem to end in the open sea. */
const portsOf = perCountry(({ polygons }) => {
  const areas = polygons.map(([outline]) => ringArea(outline!));
  const largest = areas.reduce((most, area) => Math.max(most, area));
  return stretchesOf(polygons.filter((_, part) => areas[part]! >= LANE.port * largest));
});

/** The crossings from each country, and the map on which they were found. */
const known = perCountry(() => new WeakMap<Country, { countries: readonly Country[]; line: Line }>());

/**
 * The line of a lane: over the strait between the nearest coasts, or else round the land that is in the way.
 * It comes ashore at both ends, and so far that even a narrow strait has a lane `visible` long. The map may be at any scale.
 */
export function laneLine(countries: readonly Country[], [a, b]: Pair, visible: number): Line {
  const [from, to] = [countries[a]!, countries[b]!];
  let found = known(from).get(to);
  if (
    found?.countries.length !== countries.length ||
    found.countries.some((one, at) => one !== countries[at])
  ) {
    found = { countries, line: crossing(countries, from, to) };
    known(from).set(to, found);
  }
  const { line } = found;
  const length = lengthOf(line);
  const inland = Math.max((visible - length) / 2, LANE.ashore * visible);
  const landfall = (country: Country, other: Country, fromCoast: Line): Point =>
    ashore(country, fromCoast[0]!, length > 0 ? headOf(fromCoast, visible).at(-1)! : other.centre, inland);
  return [landfall(from, to, line), ...line, landfall(to, from, line.toReversed())];
}

function crossing(countries: readonly Country[], from: Country, to: Country): Line {
  const [start, end] = closestBetween(portsOf(from), portsOf(to));
  const [first, last] = [along(start, end, LANE.clear), along(end, start, LANE.clear)];
  const isInTheWay = (other: Country): boolean =>
    other !== from &&
    other !== to &&
    boxesMeet(countryBox(other), boxOf([first, last])) &&
    (crossingsOn(stretchesRound(other), first, last).length > 0 || holds(other, first));
  return countries.some(isInTheWay) ? seaRoute(countries, portsOf(from), portsOf(to)) : [start, end];
}

const holds = ({ polygons }: Country, point: Point): boolean =>
  polygons.some((polygon) => polygonContains(polygon, point));

/** Well inside the country, so that a lane that lands beside a border is not taken for the neighbour's. */
function ashore(country: Country, coast: Point, offshore: Point, inland: number): Point {
  const heading = Math.atan2(coast[1] - offshore[1], coast[0] - offshore[0]);
  const places = LANDINGS.map((turn): Point => [
    coast[0] + inland * Math.cos(heading + turn),
    coast[1] + inland * Math.sin(heading + turn),
  ]);
  const inside = places.filter((place) => holds(country, place));
  const isDeep = (place: Point): boolean => !nearestOn(stretchesRound(country), place, LANE.depth * inland);
  const isTiny = distance(coast, country.centre) < inland;
  return inside.find(isDeep) ?? inside[0] ?? (isTiny ? country.centre : coast);
}
