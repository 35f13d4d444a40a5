import { Delaunay } from 'd3-delaunay';
import { sum } from '../../base/arithmetic';
import { lengthOf } from '../line';
import type { Country, Pair, Point } from '../map';
import { along, distance, ringArea } from '../plane';
import { MAX_PORTS, PORT_SHARE, PORT_SPACING } from './tolerances';

/** Only the main parts count, or Madagascar would be joined to France by way of Mayotte. */
function portsOf({ polygons }: Country, spacing: number): Point[] {
  const outlines = polygons.map(([outline]) => outline!);
  const largest = outlines.reduce((most, outline) => Math.max(most, ringArea(outline)), 0);
  return polygons
    .filter(([outline]) => ringArea(outline!) >= PORT_SHARE * largest)
    .flat()
    .flatMap((ring) =>
      ring.slice(1).flatMap((to, index) => {
        const steps = Math.ceil(distance(ring[index]!, to) / spacing);
        // Away from the corners, which other countries share.
        return Array.from({ length: steps }, (_, step) => along(ring[index]!, to, (step + 0.5) / steps));
      }),
    );
}

/** The fewest and shortest crossings that join every country to the rest: a minimum spanning tree. */
export function seaLanesOf(countries: readonly Country[], borders: readonly Pair[]): Pair[] {
  let landmasses = countries.map((_, index) => index);
  const isApart = ([a, b]: Pair): boolean => landmasses[a] !== landmasses[b];
  const join = ([a, b]: Pair): void => {
    const [kept, merged] = [landmasses[a]!, landmasses[b]!];
    landmasses = landmasses.map((landmass) => (landmass === merged ? kept : landmass));
  };
  borders.forEach(join);
  if (new Set(landmasses).size < 2) return [];

  const coasts = sum(countries.flatMap(({ polygons }) => polygons.flat().map(lengthOf)));
  const spacing = Math.max(PORT_SPACING, coasts / MAX_PORTS);
  const ports = countries.flatMap((country, owner) =>
    portsOf(country, spacing).map((point) => ({ point, owner })),
  );
  // The shortest crossing between any two sets of points is an edge of their triangulation.
  const { triangles } = Delaunay.from(
    ports,
    ({ point }) => point[0],
    ({ point }) => point[1],
  );
  const crossings: { pair: Pair; length: number }[] = [];
  for (let index = 0; index < triangles.length; index++) {
    const from = ports[triangles[index]!]!;
    const to = ports[triangles[index % 3 === 2 ? index - 2 : index + 1]!]!;
    const pair: Pair = [Math.min(from.owner, to.owner), Math.max(from.owner, to.owner)];
    if (isApart(pair)) crossings.push({ pair, length: distance(from.point, to.point) });
  }
  const lanes: Pair[] = [];
  for (const { pair } of crossings.sort((a, b) => a.length - b.length)) {
    if (!isApart(pair)) continue;
    lanes.push(pair);
    join(pair);
  }
  return lanes;
}
