import { readDelimited } from './delimited';
import { checkText, decodeList } from './plain-text';
import { findPupils, type FoundPupils } from './pupils';
import {
  MAX_ROSTER_BYTES,
  Refusal,
  type Note,
  type Reading,
  type RosterOptions,
  type RosterResult,
} from './result';
import { runOnOf } from './run-on';
import { readSheets } from './sheets';

export { MAX_PUPILS, MAX_ROSTER_BYTES, ROSTER_PROBLEMS } from './result';
export type {
  Entry,
  Roster,
  RosterNote,
  RosterOptions,
  RosterProblem,
  RosterReason,
  RosterResult,
} from './result';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

function startsWith(bytes: Uint8Array, start: readonly number[]): boolean {
  return start.every((byte, at) => bytes[at] === byte);
}

function withNote(note: Note, found: FoundPupils): FoundPupils {
  return { ...found, notes: [note, ...found.notes] };
}

function readText(raw: string, options: RosterOptions, reading: Partial<Reading>): FoundPupils {
  if (options.sheet !== undefined) throw new Refusal('no-sheets');
  const text = checkText(raw);
  const runOn = runOnOf(text);
  // Whoever chooses columns has a table.
  const chosen = options.commas ?? (options.columns ? 'within' : undefined);
  if (runOn) reading.commas = chosen ?? runOn.likely;
  const rows = reading.commas && runOn?.[reading.commas]?.();
  const grid = rows ? { rows } : readDelimited(text);
  if (grid.rows.length === 0) throw new Refusal('empty');
  const found = findPupils(grid, options.columns);
  if (!runOn || runOn.isSure || chosen) return found;
  const [first = '', second = ''] = found.pupils;
  return runOn.likely === 'between'
    ? withNote({ code: 'commas-between', values: { first, second } }, found)
    : withNote({ code: 'commas-within', values: { name: first } }, found);
}

/** Each step writes into `reading` what it has settled, so that a refusal can tell that too. */
async function read(
  input: Uint8Array | string,
  options: RosterOptions,
  reading: Partial<Reading>,
): Promise<FoundPupils> {
  if (input.length > MAX_ROSTER_BYTES) throw new Refusal('too-large', { limit: MAX_ROSTER_BYTES / 1e6 });
  if (typeof input === 'string') return readText(input, options, reading);
  if (startsWith(input, OLD_OFFICE)) throw new Refusal('old-excel');
  if (startsWith(input, ZIP))
    return readSheets((await import('./workbook')).sheetsOf(input), options, reading);
  const { text, encoding, guessed } = decodeList(input, options);
  const found = readText(text, options, reading);
  reading.encoding = encoding;
  return guessed ? withNote({ code: 'encoding-guessed', values: { encoding } }, found) : found;
}

/** Reads a class list from the bytes of a file, or from pasted text. */
export async function readRoster(
  input: Uint8Array | string,
  options: RosterOptions = {},
): Promise<RosterResult> {
  const reading: Partial<Reading> = {};
  try {
    const { pupils, entries, columns, used, notes } = await read(input, options, reading);
    const unsettled: Reading = { encoding: null, sheets: [], sheet: null, commas: null };
    return { ok: true, pupils, entries, columns, used, notes, ...unsettled, ...reading };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, code: error.code, values: error.values, ...reading };
    throw error;
  }
}
