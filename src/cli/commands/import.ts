import {
  importMap,
  MAX_IMPORT_BYTES,
  type Choices,
  type ImportNoteCode,
  type ImportOptions,
  type ImportProblem,
} from '../../geometry/import';
import { listOf } from '../../geometry/import/result';
import { letterIn, type SheetMap } from '../../geometry/map';
import { pictureFormatOf } from '../../geometry/picture/format';
import { BadInput } from '../failure';
import { nameOf, readBytes } from '../input/file';
import { makeMapJson } from '../map-json';
import { filled, print } from '../output';

/** Values of one field that a refusal lists: enough for the states of any country. */
const MAX_OFFERED = 100;

const PROBLEMS: Record<ImportProblem, string> = {
  'too-large': 'it is larger than {limit} MB. Simplify it first.',
  'too-detailed': 'it has more than {limit} million points. Simplify it first.',
  'too-tangled': 'its outlines cross or crowd each other too often to draw. Repair or simplify it first.',
  empty: 'it is empty.',
  archive: 'it is compressed, but not with zip or gzip. Unpack it first.',
  'bad-archive': 'the archive is damaged, cut short, or locked with a password.',
  'no-map-inside': 'the archive holds no shapefile (.shp), GeoJSON, TopoJSON, KML or SVG.',
  swells: 'it unpacks or repeats itself to far more than its size. Unpack or simplify it first.',
  'too-complex': 'it has too many elements or fields, or they are nested too deeply. Simplify it first.',
  'unknown-format': 'it is not GeoJSON, TopoJSON, KML, a shapefile, SVG, JPEG or PNG.',
  'broken-xml': 'its XML is damaged or cut short.',
  'bad-shapefile': 'the shapefile is damaged or cut short, or its .dbf belongs to another.',
  'only-links': 'it only links to other files, which are never fetched. Export the map itself.',
  'broken-json': 'its JSON is damaged or cut short ({detail}).',
  'not-a-map': 'it is JSON, but not a GeoJSON or TopoJSON map.',
  'bad-coordinates': 'the coordinates of feature {position} are not rings of [x, y] numbers.',
  'bad-topology': 'its TopoJSON objects or arcs are missing or damaged.',
  'no-polygons': 'it has no polygons with an area.',
  'too-many': 'it has {total} countries, and a map holds at most {limit}.',
  'no-such-object': 'it has no object "{object}". Give --object one of: {choices}.',
  'no-such-field': 'no feature has a value for "{field}". Give --{flag} one of: {choices}.',
  'no-such-value': 'no feature has {field}={value}. Give --only one of: {choices}.',
  'nothing-chosen': 'no feature has all the values that --only asks for.',
};

const NOTES: Record<ImportNoteCode, string> = {
  'code-page': 'The file is not UTF-8, and was read as Windows-{number}.',
  'object-chosen': 'Used the object "{object}". --object can choose another: {others}.',
  'object-ignored': 'Ignored --object {object}: only TopoJSON and archives have objects.',
  unread: 'Could not read {total} in the archive: {names}.',
  'no-table': 'The names of a shapefile are in its .dbf, which is missing. Zip its files together.',
  links: 'Did not follow links to other files: {total}.',
  scenery: 'Left out {total} as background, lines, markers, writing or hidden: {names}.',
  clipped: 'Some shapes are clipped in the picture, and were taken whole.',
  only: 'Kept only {values}, and left out {total} other features.',
  grouped: 'Grouped {total} features by "{field}".',
  merged: 'Merged features of the same name into one country each, for {total}: {names}.',
  namesakes: 'Kept {total} apart that share a name, but not an id or a region: {names}.',
  'no-area': 'Left out {total} without a polygon that has an area: {names}.',
  pins: 'Left out points, lines and empty pieces of countries that have an area too: {total}.',
  unnamed: 'Found no name for {total}, and used the label: {names}.',
  'y-up': 'The coordinates are not degrees. Took them as projected, with y growing northwards.',
  'y-down': 'The coordinates are not degrees. Took them as pixels, with y growing downwards.',
  mended: 'Joined borders whose two sides did not quite coincide: {total}.',
  specks: 'Left out parts too small to draw, of: {names}.',
  moved: 'Moved far-away land closer, of: {names}.',
  shrunk: 'Drew far-away land smaller, of: {names}.',
  enlarged: 'Enlarged {total} that would be too small to tap: {names}.',
  tiny: 'Found no room to make these large enough to tap: {names}.',
  'unseen-borders': 'Left out borders that cannot be seen on the map: {names}.',
  'short-borders': 'Kept borders that are almost too short to see: {names}.',
  overlaps: 'Cut overlapping smaller countries out of: {names}.',
  covered: 'Left out {total} that other countries cover: {names}.',
};

/** As a shell needs it. */
const quoted = (word: string): string =>
  /^[\p{L}\d_.:=/-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** The flags that would make a map of a file with too many countries. */
function waysOn({ groupings, parts, objects, object }: Choices): string {
  const others = objects.filter((name) => name !== object);
  const ways = [
    ...groupings.map(({ field, count }) => `--group-by ${quoted(field)} (${count} countries)`),
    ...parts.map(({ field, values }) => {
      const rest = values.slice(1, MAX_OFFERED).map(({ value }) => quoted(value));
      const more = values.length > MAX_OFFERED ? `, and ${values.length - MAX_OFFERED} more` : '';
      return `--only ${quoted(`${field}=${values[0]!.value}`)}${rest.length > 0 ? ` (or ${rest.join(', ')}${more})` : ''}`;
    }),
    ...(others.length > 0 ? [`--object, for another of: ${listOf(others)}`] : []),
  ];
  return ways.length > 0 ? [' Group them, or take a part:', ...ways].join('\n  ') : '';
}

/** The map in a file of any kind, and its notes as sentences. */
export async function importedMap(
  file: string,
  bytes: Buffer,
  options?: ImportOptions,
): Promise<{ map: SheetMap; notes: string[]; nameField?: Choices['nameField'] }> {
  if (pictureFormatOf(bytes)) return (await import('../input/picture')).picturedMap(file, bytes);
  const result = await importMap(bytes, options);
  if (!result.ok)
    throw new BadInput(
      result.code,
      `cannot import ${nameOf(file)}: ${filled(PROBLEMS[result.code], result.values)}${result.code === 'too-many' ? waysOn(result.choices) : ''}`,
    );
  const notes = result.notes.map(({ code, values }) => filled(NOTES[code], values));
  return { map: result.map, notes, nameField: result.choices.nameField };
}

export async function importFile(file: string, options: ImportOptions): Promise<void> {
  const { map, notes, nameField } = await importedMap(file, await readBytes(file, MAX_IMPORT_BYTES), options);
  const json = makeMapJson(map, (index) => ({ name: map.countries[index]!.name ?? letterIn(map, index) }));
  await print(JSON.stringify({ ...json, seaLanes: json.seaLanes ?? [], nameField, notes }));
}
