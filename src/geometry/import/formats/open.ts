import { unicodeOf, decodeText } from '../../../base/text';
import type { Allowance } from './allowance';
import { textIn } from '../json';
import { noteOn, Unusable, type ImportNote } from '../result';
import { ELEMENTS_PER_FILE, MAX_PACKING } from '../limits';
import { jsonLayers } from './json-layers';
import type { Layer } from './layer';

/** A format's code did not arrive. It is known by its name, which is all of its kind that leaves a worker. */
class ReaderMissing extends Error {
  override name = 'ReaderMissing';
}

const loaded = <Module>(module: Promise<Module>): Promise<Module> =>
  module.catch((cause: unknown) => Promise.reject(new ReaderMissing('A reader did not load.', { cause })));

/** How files begin, a character to a byte. */
const SIGNATURES = {
  zip: ['PK\x03\x04', 'PK\x05\x06'],
  gzip: ['\x1f\x8b'],
  shp: ['\0\0\x27\x0a'],
  archive: ['7z\xbc\xaf', 'Rar!', 'BZh', '\xfd7zXZ'],
};
/** Enough to get past the comments and declarations before the first element. */
const HEAD_BYTES = 65_536;

type Format = keyof typeof SIGNATURES | 'json' | 'xml' | 'blank' | 'unknown';

function formatOf(bytes: Uint8Array): Format {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  for (const [format, marks] of Object.entries(SIGNATURES))
    if (marks.some((mark) => start.startsWith(mark))) return format as Format;
  const head = bytes.subarray(0, HEAD_BYTES);
  const first = decodeText(head, { encoding: unicodeOf(head) ?? 'utf-8' }).text.trimStart()[0];
  if (first === undefined) return bytes.length > HEAD_BYTES ? 'json' : 'blank';
  return first === '<' ? 'xml' : '{[\x1e'.includes(first) ? 'json' : 'unknown';
}

const stemOf = (path: string): string => path.replace(/\.[^./]*$/, '');
const baseOf = (path: string): string => stemOf(path).split('/').at(-1)!;

/** Each map in a zip is a layer, called by its file's name, or by its path where names repeat. */
async function zipLayers(bytes: Uint8Array, allowance: Allowance, depth: number): Promise<Layer[]> {
  const files = (await loaded(import('./archive'))).unzipped(bytes, allowance);
  const byLowerCase = new Map([...files].map(([path, content]) => [path.toLowerCase(), content]));
  const found: { path: string; layer: Layer }[] = [];
  const failed: { title: string; error: Unusable }[] = [];
  for (const [path, content] of files) {
    // An index begins just as its shapefile does. A table can begin like anything.
    if (/\.(shx|dbf|prj|cpg)$/i.test(path)) continue;
    const beside = (ending: string): Uint8Array | undefined =>
      byLowerCase.get(`${stemOf(path)}.${ending}`.toLowerCase());
    try {
      for (const layer of await layersIn(content, allowance, depth + 1, beside)) found.push({ path, layer });
    } catch (error) {
      if (!(error instanceof Unusable) || ['swells', 'too-complex', 'too-large'].includes(error.code))
        throw error;
      const isOther = ['empty', 'unknown-format', 'not-a-map', 'no-map-inside'].includes(error.code);
      if (!isOther) failed.push({ title: path, error });
    }
  }
  if (found.length === 0) throw failed[0]?.error ?? new Unusable('no-map-inside');
  const paths = new Set(found.map(({ path }) => path));
  const areNamesEnough = new Set([...paths].map(baseOf)).size === paths.size;
  return found.map(({ path, layer }) => ({
    size: layer.size,
    name: [areNamesEnough ? baseOf(path) : path, layer.name].filter(Boolean).join('/'),
    read() {
      const contents = layer.read();
      return { ...contents, notes: [...contents.notes, ...noteOn('unread', failed)] };
    },
  }));
}

async function xmlLayers(bytes: Uint8Array, allowance: Allowance): Promise<Layer[]> {
  const notes: ImportNote[] = [];
  const root = (await loaded(import('./xml'))).xmlIn(bytes, allowance, notes);
  return root.tagName === 'svg'
    ? [(await loaded(import('./svg/layer'))).svgLayer(root, allowance, notes)]
    : [(await loaded(import('./kml'))).kmlLayer(root, allowance, notes)];
}

/** The maps in a file, whose format is told by its content. `beside` finds the other files of a shapefile. */
export async function layersIn(
  bytes: Uint8Array,
  allowance: Allowance,
  depth = 0,
  beside: (ending: string) => Uint8Array | undefined = () => undefined,
): Promise<Layer[]> {
  if (depth > MAX_PACKING) throw new Unusable('too-complex');
  allowance.elements(ELEMENTS_PER_FILE);
  const notes: ImportNote[] = [];
  switch (formatOf(bytes)) {
    case 'json':
      return jsonLayers(textIn(bytes, notes), allowance, notes);
    case 'xml':
      return xmlLayers(bytes, allowance);
    case 'shp':
      return [(await loaded(import('./shapefile'))).shapefileLayer(bytes, beside, allowance)];
    case 'zip':
      return zipLayers(bytes, allowance, depth);
    case 'gzip':
      return layersIn((await loaded(import('./archive'))).gunzipped(bytes, allowance), allowance, depth + 1);
    case 'archive':
      throw new Unusable('archive');
    case 'blank':
      throw new Unusable('empty');
    case 'unknown':
      throw new Unusable('unknown-format');
  }
}
