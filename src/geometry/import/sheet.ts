import { letterOf, MAX_COUNTRIES, type MultiPolygon, type Pair, type SheetMap } from '../map';
import { STEPS_PER_UNIT } from '../tolerances';
import { contactsOf } from './borders/contacts';
import { countryOf } from './countries';
import { dissolved } from './outlines/dissolve';
import { limitedEffort, type Effort } from './outlines/effort';
import { withRoomForAll } from './layout/enlarge';
import { landsOf } from './layout/far';
import { flattened } from './layout/globe';
import { seaLanesOf } from './lanes';
import { laidOut } from './layout/layout';
import { compacted, meshOf, pairIn, pointsIn, type Mesh } from './outlines/mesh';
import { neighbourhoodOf, stitched, type Neighbourhood } from './borders/neighbours';
import { tidied, untangled, type Untangled } from './outlines/overlaps';
import { boxOfShapes, scaleOf, type Coordinates } from './layout/projection';
import { noteOn, Unusable, type ImportNote, type ImportNoteCode, type Place } from './result';
import { thinned, withoutSpecks } from './outlines/simplify';
import {
  CRACK,
  FINE_STEPS,
  MAX_MAP_POINTS,
  SEEN,
  SIMPLIFYING,
  SMALLEST,
  SOURCE_STEP,
  SPECK,
  STAGES,
} from './tolerances';

/** The file's outlines, with each country's pieces made one. */
function sourceOf(places: readonly Place[], coordinates: Coordinates): Mesh {
  const sources = places.map(({ polygons }) => polygons);
  const shapes = coordinates === 'degrees' ? flattened(sources) : sources;
  const scale = scaleOf(boxOfShapes(shapes));
  if (!Number.isFinite(scale)) throw new Unusable('no-polygons');
  return dissolved(meshOf(shapes, SOURCE_STEP / scale));
}

/** Finds the borders at the scale at which the main land fills the sheet. The mesh comes back in the file's units. */
function surveyed(
  source: Mesh,
  scale: number,
  isDrawing: boolean,
  bereft: Set<number>,
  effort: Effort,
): Neighbourhood {
  const { detail, points } = STAGES.borders;
  const isHeavy = pointsIn(source.shapes) > points;
  const { mesh, tolerance } = isHeavy
    ? thinned(source, detail, points, bereft, 1 / scale)
    : { mesh: compacted(source), tolerance: 0 };
  const scaled: Mesh = { ...mesh, points: mesh.points.map(([x, y]) => [x * scale, y * scale]) };
  const found = neighbourhoodOf(scaled, Math.min(SEEN.reach, 2 * tolerance), isDrawing, effort);
  return { ...found, mesh: { ...found.mesh, points: mesh.points } };
}

/** Pieces with cracks between them keep points enough to be merged. */
function separated(placed: Mesh, found: Neighbourhood, bereft: Set<number>, effort: Effort): Untangled {
  const { detail, points, perLoosePiece } = STAGES.clipping;
  const loose = [...found.cracks]
    .filter(([, width]) => width > CRACK.width)
    .flatMap(([owner]) => placed.shapes[owner]!);
  const { mesh, tolerance } = thinned(placed, detail, points + perLoosePiece * loose.length, bereft);
  return untangled(mesh, found, 2 * tolerance, effort);
}

/** The outlines as they are stored. Where they cross, tidying adds points, so it may take another try. */
function finished(mesh: Mesh, detail: number, bereft: Set<number>, effort: Effort): MultiPolygon[] {
  const visible = withoutSpecks(mesh, SPECK.size, bereft);
  for (let most = MAX_MAP_POINTS; ; most /= SIMPLIFYING.growth) {
    const shapes = tidied(thinned(visible, detail, most, bereft).mesh, STEPS_PER_UNIT, effort);
    if (shapes.flat(3).length <= MAX_MAP_POINTS) return shapes;
  }
}

/**
 * Puts places on the sheet, with their borders and lanes, and without wiggles smaller than `detail`. No country is
 * enlarged past the radius `roomiest`.
 */
export function sheetMapOf(
  places: readonly Place[],
  coordinates: Coordinates,
  detail: number,
  notes: ImportNote[],
  roomiest: number = SMALLEST.roomy,
): SheetMap {
  if (places.length > MAX_COUNTRIES)
    throw new Unusable('too-many', { total: places.length, limit: MAX_COUNTRIES });
  const effort = limitedEffort();
  const bereft = new Set<number>();
  const source = sourceOf(places, coordinates);
  const lands = landsOf(source, coordinates === 'degrees');
  const found = surveyed(source, scaleOf(lands.groups[0]!.box), coordinates === 'y-down', bereft, effort);
  const { mesh: placed, moved, shrunk } = laidOut(found.mesh, coordinates, lands, bereft);
  const { shapes: solids, overlaps, trimmed } = separated(placed, found, bereft, effort);
  const joined = stitched(meshOf(solids, 1 / FINE_STEPS), SEEN.rounding / FINE_STEPS, effort);
  const ringCounts = solids.map((polygons) => polygons.map(({ length }) => length));
  const { mesh, enlarged } = withRoomForAll(joined, ringCounts, roomiest, effort);
  const shapes = finished(mesh, detail, bereft, effort);

  const shown = [...shapes.keys()].filter((index) => shapes[index]!.length > 0);
  if (shown.length === 0) throw new Unusable('no-polygons');
  const countries = shown.map((index) => countryOf(shapes[index]!, places[index]!.name));
  const contacts = contactsOf(shapes, SEEN.reach, effort);
  const pairs = [...new Set([...found.borders, ...overlaps])]
    .sort((a, b) => a - b)
    .filter((key) => pairIn(key).every((index) => shown.includes(index)));
  const borders = pairs
    .filter((key) => contacts.has(key))
    .map(pairIn)
    .map(([a, b]): Pair => [shown.indexOf(a), shown.indexOf(b)]);

  const called = (index: number): string => places[index]!.name ?? letterOf(shown.indexOf(index));
  const note = (code: ImportNoteCode, about: ReadonlySet<number>): ImportNote[] =>
    noteOn(
      code,
      shown.filter((index) => about.has(index)).map((index) => ({ title: called(index) })),
    );
  const titleOf = (key: number): string => pairIn(key).map(called).join(' – ');
  const noteOnPairs = (code: ImportNoteCode, test: (key: number) => boolean): ImportNote[] =>
    noteOn(
      code,
      pairs.filter(test).map((key) => ({ title: titleOf(key) })),
    );
  notes.push(...note('unnamed', new Set(shown.filter((index) => places[index]!.name === undefined))));
  if (found.mendedBorders > 0) notes.push({ code: 'mended', values: { total: found.mendedBorders } });
  notes.push(
    ...note('moved', moved),
    ...note('shrunk', shrunk),
    ...note('enlarged', enlarged),
    ...note('tiny', new Set(shown.filter((_, at) => countries[at]!.radius < SMALLEST.noted))),
    ...note('specks', bereft),
    ...noteOnPairs('unseen-borders', (key) => !contacts.has(key)),
    ...noteOnPairs('short-borders', (key) => (contacts.get(key) ?? Infinity) < SEEN.length),
    ...note('overlaps', trimmed),
    ...noteOn(
      'covered',
      places.filter((_, index) => !shown.includes(index)),
    ),
  );
  return { countries, borders, seaLanes: seaLanesOf(countries, borders) };
}
