import { allowanceFor } from './formats/allowance';
import { layersIn } from './formats/open';
import { mapFileOf, refusalOf, type MapFile } from './map-file';
import { Unusable, type ImportOptions, type ImportResult } from './result';
import { MAX_IMPORT_BYTES } from './limits';

export type { MapFile } from './map-file';
export type {
  Choices,
  ImportNote,
  ImportNoteCode,
  ImportOptions,
  ImportProblem,
  ImportResult,
} from './result';
export { MAX_IMPORT_BYTES } from './limits';

/** Reads GeoJSON, TopoJSON, KML, a shapefile or SVG, packed or not. */
export async function openMapFile(bytes: Uint8Array): Promise<MapFile> {
  try {
    if (bytes.length > MAX_IMPORT_BYTES) throw new Unusable('too-large', { limit: MAX_IMPORT_BYTES / 1e6 });
    return mapFileOf(await layersIn(bytes, allowanceFor(bytes.length)));
  } catch (error) {
    const refusal = refusalOf(error);
    return () => refusal;
  }
}

/** Reads a file as a map to play on. */
export async function importMap(bytes: Uint8Array, options?: ImportOptions): Promise<ImportResult> {
  return (await openMapFile(bytes))(options);
}
