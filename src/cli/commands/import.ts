import {
  importMap,
  MAX_IMPORT_BYTES,
  type ImportNoteCode,
  type ImportOptions,
  type ImportProblem,
  type ImportResult,
} from '../../geometry/import';
import { letterIn } from '../../geometry/map';
import { BadInput } from '../failure';
import { nameOf, readBytes } from '../input/file';
import { makeMapJson } from '../map-json';
import { filled, print } from '../output';

const PROBLEMS: Record<ImportProblem, string> = {
  'too-large': 'it is larger than {limit} MB. Simplify it first.',
  'too-detailed': 'it has more than {limit} million points. Simplify it first.',
  'too-tangled': 'its outlines cross or crowd each other too often to draw. Repair or simplify it first.',
  empty: 'it is empty.',
  archive: 'it is compressed. Unpack it first.',
  'not-json': 'it is not GeoJSON or TopoJSON. Convert a shapefile or KML first.',
  'broken-json': 'its JSON is damaged or cut short ({detail}).',
  'not-a-map': 'it is JSON, but not a GeoJSON or TopoJSON map.',
  'bad-coordinates': 'the coordinates of feature {position} are not rings of [x, y] numbers.',
  'bad-topology': 'its TopoJSON objects or arcs are missing or damaged.',
  'no-polygons': 'it has no polygons with an area.',
  'too-many': 'it has {total} countries, and a map holds at most {limit}.',
  'no-such-object': 'it has no object "{object}". Give --object one of: {choices}.',
  'no-such-field': 'no feature has a value for "{field}". Give --name-field one of: {choices}.',
};

const NOTES: Record<ImportNoteCode, string> = {
  'code-page': 'The file is not UTF-8, and was read as Windows-{number}.',
  'object-chosen': 'Used the object "{object}". --object can choose another: {others}.',
  'object-ignored': 'Ignored --object {object}: only TopoJSON has objects.',
  'no-area': 'Left out {total} without a polygon that has an area: {names}.',
  unnamed: 'Found no name for {total}, and used the label: {names}.',
  'y-up': 'The coordinates are not degrees. Took them as projected, with y growing northwards.',
  'y-down': 'The coordinates are not degrees. Took them as pixels, with y growing downwards.',
  mended: 'Joined borders whose two sides did not quite coincide: {total}.',
  specks: 'Left out parts too small to draw, of: {names}.',
  moved: 'Moved far-away land closer, of: {names}.',
  shrunk: 'Drew far-away land smaller, of: {names}.',
  enlarged: 'Enlarged {total} that would be too small to tap: {names}.',
  'unseen-borders': 'Left out borders that cannot be seen on the map: {names}.',
  'short-borders': 'Kept borders that are almost too short to see: {names}.',
  overlaps: 'Cut overlapping smaller countries out of: {names}.',
  covered: 'Left out {total} that other countries cover: {names}.',
};

export function importedMap(
  file: string,
  bytes: Buffer,
  options?: ImportOptions,
): ImportResult & { ok: true } {
  const result = importMap(bytes, options);
  if (!result.ok)
    throw new BadInput(
      result.code,
      `cannot import ${nameOf(file)}: ${filled(PROBLEMS[result.code], result.values)}`,
    );
  return result;
}

export async function importFile(file: string, options: ImportOptions): Promise<void> {
  const { map, notes } = importedMap(file, await readBytes(file, MAX_IMPORT_BYTES), options);
  const json = makeMapJson(map, (index) => ({ name: map.countries[index]!.name ?? letterIn(map, index) }));
  const sentences = notes.map(({ code, values }) => filled(NOTES[code], values));
  await print(JSON.stringify({ ...json, seaLanes: json.seaLanes ?? [], notes: sentences }));
}
