import { expose } from 'comlink';
import {
  MAX_IMPORT_BYTES,
  openMapFile,
  type ImportOptions,
  type ImportResult,
  type MapFile,
} from '../../../geometry/import';

let opened: { ticket: number; mapFile: MapFile } | undefined;

const importer = {
  /** The file is read again only if `ticket` is new. One byte past the limit is enough to refuse it. */
  async read(ticket: number, file: Blob, options: ImportOptions): Promise<ImportResult> {
    if (opened?.ticket !== ticket) {
      opened = undefined;
      const bytes = new Uint8Array(await file.slice(0, MAX_IMPORT_BYTES + 1).arrayBuffer());
      opened = { ticket, mapFile: await openMapFile(bytes) };
    }
    return opened.mapFile(options);
  },
  forget(ticket: number): void {
    if (opened?.ticket === ticket) opened = undefined;
  },
};

export type Importer = typeof importer;

expose(importer);
