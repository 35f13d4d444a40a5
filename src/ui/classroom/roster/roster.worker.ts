import { expose } from 'comlink';
import {
  MAX_ROSTER_BYTES,
  readRoster,
  type RosterOptions,
  type RosterResult,
} from '../../../classroom/roster';

/** One byte over the limit is enough for a file to be refused. A dropped folder cannot be read, and counts as empty. */
async function bytesOf(file: Blob): Promise<Uint8Array> {
  const start = file.slice(0, MAX_ROSTER_BYTES + 1);
  return new Uint8Array(await start.arrayBuffer().catch(() => new ArrayBuffer(0)));
}

const reader = {
  async read(input: Blob | string, options: RosterOptions): Promise<RosterResult> {
    return readRoster(typeof input === 'string' ? input : await bytesOf(input), options);
  },
};

export type RosterReader = typeof reader;

expose(reader);
