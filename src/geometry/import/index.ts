import { jsonIn } from './json';
import { placesIn } from './places';
import { coordinatesOf } from './projection';
import { noteOn, Unusable, type ImportNote, type ImportOptions, type ImportResult } from './result';
import { sheetMapOf } from './sheet';
import { DETAIL } from './tolerances';

export type { ImportNote, ImportNoteCode, ImportOptions, ImportProblem, ImportResult } from './result';
export { MAX_IMPORT_BYTES } from './tolerances';

/** Reads a GeoJSON or TopoJSON file as a map to play on. */
export function importMap(bytes: Uint8Array, options: ImportOptions = {}): ImportResult {
  const notes: ImportNote[] = [];
  try {
    const json = jsonIn(bytes, notes);
    const places = placesIn(json, options, notes);
    notes.push(
      ...noteOn(
        'unnamed',
        places.filter(({ name }) => name === undefined),
      ),
    );
    const coordinates = coordinatesOf(
      json,
      places.map(({ polygons }) => polygons),
    );
    if (coordinates !== 'degrees') notes.push({ code: coordinates, values: {} });
    return { ok: true, map: sheetMapOf(places, coordinates, DETAIL, notes), notes };
  } catch (error) {
    if (error instanceof Unusable) return { ok: false, code: error.code, values: error.values };
    throw error;
  }
}
