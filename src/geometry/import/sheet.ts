import { MAX_COUNTRIES, type MultiPolygon, type Pair, type SheetMap } from '../map';
import { STEPS_PER_UNIT } from '../tolerances';
import { contactsOf } from './contacts';
import { countryOf } from './countries';
import { dissolved } from './dissolve';
import { limitedEffort, type Effort } from './effort';
import { withRoomForAll } from './enlarge';
import { landsOf } from './far';
import { flattened } from './globe';
import { seaLanesOf } from './lanes';
import { laidOut } from './layout';
import { compacted, keyOf, meshOf, pairOf, pointsIn, type Mesh } from './mesh';
import { neighbourhoodOf, stitched, type Neighbourhood } from './neighbours';
import { tidied, untangled } from './overlaps';
import { boxOfShapes, scaleOf, type Coordinates } from './projection';
import { noteOn, Unusable, type ImportNote, type ImportNoteCode, type Place } from './result';
import { thinned, withoutSpecks } from './simplify';
import { FINE_STEPS, MAX_MAP_POINTS, SEEN, SIMPLIFYING, SOURCE_STEP, SPECK, STAGES } from './tolerances';

/** The file's outlines, with each country's pieces made one. */
function sourceOf(places: readonly Place[], coordinates: Coordinates): Mesh {
  const sources = places.map(({ polygons }) => polygons);
  const shapes = coordinates === 'degrees' ? flattened(sources) : sources;
  const scale = scaleOf(boxOfShapes(shapes));
  if (!Number.isFinite(scale)) throw new Unusable('no-polygons');
  return dissolved(meshOf(shapes, SOURCE_STEP / scale));
}

/** Finds the borders at the scale at which the main land fills the sheet. The mesh comes back in the file's units. */
function surveyed(source: Mesh, scale: number, coordinates: Coordinates, effort: Effort): Neighbourhood {
  const { detail, points } = STAGES.borders;
  const isHeavy = pointsIn(source.shapes) > points;
  const { mesh, tolerance } = isHeavy
    ? thinned(source, detail, points, 1 / scale)
    : { mesh: compacted(source), tolerance: 0 };
  const scaled: Mesh = { ...mesh, points: mesh.points.map(([x, y]) => [x * scale, y * scale]) };
  const found = neighbourhoodOf(
    scaled,
    Math.min(SEEN.reach, 2 * tolerance),
    coordinates === 'y-down',
    effort,
  );
  return { ...found, mesh: { ...found.mesh, points: mesh.points } };
}

/** The outlines as they are stored. Where they cross, tidying adds points, so it may take another try. */
function finished(mesh: Mesh, detail: number, effort: Effort): MultiPolygon[] {
  for (let most = MAX_MAP_POINTS; ; most /= SIMPLIFYING.growth) {
    const shapes = tidied(
      thinned(withoutSpecks(mesh, SPECK.size), detail, most).mesh,
      STEPS_PER_UNIT,
      effort,
    );
    if (shapes.flat(3).length <= MAX_MAP_POINTS) return shapes;
  }
}

/** Puts places on the sheet, with their borders and lanes, and without wiggles smaller than `detail`. */
export function sheetMapOf(
  places: readonly Place[],
  coordinates: Coordinates,
  detail: number,
  notes: ImportNote[],
): SheetMap {
  if (places.length > MAX_COUNTRIES)
    throw new Unusable('too-many', { total: places.length, limit: MAX_COUNTRIES });
  const effort = limitedEffort();
  const source = sourceOf(places, coordinates);
  const lands = landsOf(source, coordinates === 'degrees');
  const neighbourhood = surveyed(source, scaleOf(lands.groups[0]!.box), coordinates, effort);
  const { mesh: placed, moved, shrunk } = laidOut(neighbourhood.mesh, coordinates, lands);
  const { mesh: light, tolerance } = thinned(placed, STAGES.clipping.detail, STAGES.clipping.points);
  const { shapes: solids, overlaps, trimmed } = untangled(light, neighbourhood, 2 * tolerance, effort);

  const laid = [...solids.keys()].filter((index) => solids[index]!.length > 0);
  const parts = laid.map((index) => solids[index]!);
  const joined = stitched(meshOf(parts, 1 / FINE_STEPS), SEEN.rounding / FINE_STEPS, effort);
  const ringCounts = parts.map((polygons) => polygons.map(({ length }) => length));
  const { mesh, enlarged } = withRoomForAll(joined, ringCounts, effort);
  const drawn = finished(mesh, detail, effort);
  const shown = laid.filter((_, at) => drawn[at]!.length > 0);
  const shapes = drawn.filter(({ length }) => length > 0);
  if (shapes.length === 0) throw new Unusable('no-polygons');
  const countries = shapes.map((polygons, at) => countryOf(polygons, places[shown[at]!]!.name));

  const contacts = contactsOf(shapes, SEEN.reach, effort);
  const found = [...new Set([...neighbourhood.borders, ...overlaps])]
    .sort((a, b) => a - b)
    .map((key) => pairOf(key).map((index) => shown.indexOf(index)) as [number, number])
    .filter((pair) => !pair.includes(-1));
  const lengthOf = ([a, b]: Pair): number => contacts.get(keyOf(a, b)) ?? -1;
  const borders = found.filter((pair) => lengthOf(pair) >= 0);

  const note = (code: ImportNoteCode, test: (index: number, at: number) => boolean): ImportNote[] =>
    noteOn(
      code,
      shown.filter(test).map((index) => places[index]!),
    );
  const noteOnPairs = (code: ImportNoteCode, test: (length: number) => boolean): ImportNote[] =>
    noteOn(
      code,
      found
        .filter((pair) => test(lengthOf(pair)))
        .map((pair) => ({ title: pair.map((at) => places[shown[at]!]!.title).join(' – ') })),
    );
  const lostIslets = (index: number, at: number): boolean =>
    placed.shapes[index]!.length < neighbourhood.mesh.shapes[index]!.length ||
    shapes[at]!.length < solids[index]!.length;
  const { mendedBorders } = neighbourhood;
  if (mendedBorders > 0) notes.push({ code: 'mended', values: { total: mendedBorders } });
  notes.push(
    ...note('moved', (index) => moved.has(index)),
    ...note('shrunk', (index) => shrunk.has(index)),
    ...note('enlarged', (index) => enlarged.has(laid.indexOf(index))),
    ...note('specks', lostIslets),
    ...noteOnPairs('unseen-borders', (length) => length < 0),
    ...noteOnPairs('short-borders', (length) => length >= 0 && length < SEEN.length),
    ...note('overlaps', (index) => trimmed.has(index)),
    ...noteOn(
      'covered',
      places.filter((_, index) => !shown.includes(index)),
    ),
  );
  return { countries, borders, seaLanes: seaLanesOf(countries, borders) };
}
