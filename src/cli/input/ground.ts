import { stat } from 'node:fs/promises';
import * as v from 'valibot';
import { isObject } from '../../base/json';
import type { Ground } from '../../classroom/worksheet';
import { mapOf } from '../../game/battles/setup';
import { ATLAS_NAMES, namedMap, TEACHING_NAMES } from '../../geometry/gallery';
import { randomMap } from '../../geometry/generate/random-map';
import { MAX_IMPORT_BYTES } from '../../geometry/import';
import { jsonIn } from '../../geometry/import/json';
import { Unusable } from '../../geometry/import/result';
import { countryFrom } from '../../geometry/label';
import type { SheetMap } from '../../geometry/map';
import { countrySchema, mapSchema } from '../../geometry/map-schema';
import { BATTLES } from '../../host/battles/definition';
import { parseFile } from '../../storage/file';
import type { ReadFailure, ReadProblem } from '../../storage/format';
import { parseKeptMap, type KeptMap } from '../../storage/kept-map';
import { parseSave } from '../../storage/save';
import { importedMap } from '../commands/import';
import { BadInput } from '../failure';
import { nameOf, readBytes } from './file';

const GALLERY = [...ATLAS_NAMES, ...TEACHING_NAMES];

const PROBLEMS: Record<ReadProblem, string> = {
  foreign: 'it is not a map',
  newer: 'it was saved by a newer version of Paper Battles',
  damaged: 'it is damaged',
  truncated: 'it is cut short',
  'too-large': 'it is too large',
};

const labelPairs = v.optional(v.array(v.tuple([v.string(), v.string()])), []);
const mapJsonSchema = v.object({
  countries: v.array(v.object({ label: v.string(), ...v.pick(countrySchema, ['name', 'polygons']).entries })),
  borders: labelPairs,
  seaLanes: labelPairs,
});

/** Why a file will not do. */
class Refused extends Error {}

function refusal({ code, where }: Omit<ReadFailure, 'ok'>): Refused {
  return new Refused(PROBLEMS[code] + (where ? ` at ${where}` : ''));
}

function checked<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown): Value {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  throw refusal({ code: 'damaged', where: v.getDotPath(result.issues[0]) ?? 'borders' });
}

/** The reverse of `makeMapJson`. */
function parseMapJson(json: unknown): SheetMap {
  const { countries, borders, seaLanes } = checked(mapJsonSchema, json);
  const indexes = new Map(countries.map(({ label }, index) => [label, index]));
  const pairs = (labels: string[][]): unknown =>
    labels.map((pair) => pair.map((label) => indexes.get(label)));
  const unplaced = countries.map((country) => ({ ...country, centre: [0, 0], radius: 0 }));
  const map = checked(mapSchema, { countries: unplaced, borders: pairs(borders), seaLanes: pairs(seaLanes) });
  return {
    ...map,
    countries: map.countries.map(({ name, polygons }) => ({ ...countryFrom(polygons), name })),
  };
}

function savedMap(document: unknown): KeptMap {
  const kind = isObject(document) && document.kind;
  if (kind !== 'map' && kind !== 'battles')
    throw new Refused('it is from Paper Battles, but is not a map or a game');
  const saved = kind === 'map' ? parseKeptMap(document) : parseSave(BATTLES, document);
  if (!saved.ok) throw refusal(saved);
  return 'map' in saved.value ? saved.value : { title: saved.value.title, map: mapOf(saved.value.match) };
}

/** The output of `draw` or `import`, or null for anything else. */
function printedMap(bytes: Buffer): SheetMap | null {
  try {
    if (bytes.length > MAX_IMPORT_BYTES) return null;
    const json = jsonIn(bytes);
    const isMap = (item: unknown): boolean => isObject(item) && Array.isArray(item.countries) && !item.type;
    const maps = [json].flat().filter(isMap);
    if (maps.length > 1) throw new Refused(`it holds ${maps.length} maps. Give one line of it`);
    return maps.length === 1 ? parseMapJson(maps[0]) : null;
  } catch (error) {
    // The importer has the words for a file that is not JSON.
    if (error instanceof Unusable) return null;
    throw error;
  }
}

async function mapIn(file: string): Promise<KeptMap> {
  const bytes = await readBytes(file, MAX_IMPORT_BYTES);
  try {
    const ours = await parseFile(new Blob([bytes as Uint8Array<ArrayBuffer>]));
    if (!ours.ok && ours.code !== 'foreign') throw refusal(ours);
    const found = ours.ok
      ? savedMap(ours.value)
      : { title: '', map: printedMap(bytes) ?? (await importedMap(file, bytes)).map };
    if (found.map.countries.length === 0) throw new Refused('it has no countries');
    return found;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    throw new BadInput('not-a-map', `cannot use ${nameOf(file)}: ${error.message}.`);
  }
}

/** What `--map` names. A name wins over a file of that name, which `./` reaches. */
export async function groundFor(given: string, countries: number, seed: number): Promise<Ground> {
  const name = given
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-')
    .replace(/^the-/, '');
  if (name === 'blank') return { type: 'drawn', countries };
  if (name === 'random') return { type: 'random', seed, map: randomMap(countries, seed) };
  const map = await namedMap(name);
  if (map) return { type: 'named', name, map };
  const isMissing =
    given !== '-' &&
    (await stat(given).then(
      () => false,
      ({ code }) => code === 'ENOENT',
    ));
  if (!isMissing) return { type: 'own', ...(await mapIn(given)) };
  const names = [...GALLERY, 'random', 'blank'].join(', ');
  throw new BadInput('no-such-map', `there is no such file or map as "${given}". The maps are: ${names}.`);
}
