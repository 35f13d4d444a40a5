import { readDelimited } from './delimited';
import { checkText, decodeList } from './plain-text';
import { findPupils, type FoundPupils } from './pupils';
import {
  listed,
  MAX_ROSTER_BYTES,
  Refusal,
  type Note,
  type Roster,
  type RosterOptions,
  type RosterResult,
  type Row,
} from './result';

export { MAX_PUPILS, MAX_ROSTER_BYTES, ROSTER_NOTES, ROSTER_PROBLEMS } from './result';
export type { Roster, RosterNote, RosterOptions, RosterProblem, RosterResult } from './result';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

function startsWith(bytes: Uint8Array, start: readonly number[]): boolean {
  return start.every((byte, at) => bytes[at] === byte);
}

function rosterOf(
  { pupils, columns, used, notes }: FoundPupils,
  encoding: string | null,
  more: Note[],
): Roster {
  return { ok: true, pupils, columns, used, encoding, notes: [...more, ...notes] };
}

function readText(text: string, { columns }: RosterOptions): FoundPupils {
  const grid = readDelimited(checkText(text));
  if (grid.rows.length === 0) throw new Refusal('empty');
  return findPupils(grid, columns);
}

/** Takes the first sheet with a header over its names, or else the one with the most names. */
async function readWorkbook(bytes: Uint8Array, { columns }: RosterOptions): Promise<Roster> {
  const sheets = (await import('./workbook')).sheetsOf(bytes);
  const filled: string[] = [];
  let best: { name: string; rows: Row[]; found: FoundPupils } | undefined;
  for (const sheet of sheets) {
    try {
      const rows = sheet.rows();
      if (rows.length === 0) continue;
      if (!best?.found.named) {
        const found = findPupils({ rows });
        if (found.named || found.pupils.length > (best?.found.pupils.length ?? 0))
          best = { name: sheet.name, rows, found };
      }
    } catch (error) {
      // Until the class is found, a sheet that cannot be read may be the one that has it.
      if (!(error instanceof Refusal && (error.code === 'no-names' || best?.found.named))) throw error;
    }
    filled.push(sheet.name);
  }
  if (!best) throw new Refusal(filled.length > 0 ? 'no-names' : 'empty');
  const others = filled.filter((name) => name !== best.name);
  const note: Note = { code: 'sheet-chosen', values: { sheet: best.name, others: listed(others) } };
  return rosterOf(columns ? findPupils(best, columns) : best.found, null, others.length > 0 ? [note] : []);
}

async function read(input: Uint8Array | string, options: RosterOptions): Promise<Roster> {
  if (input.length > MAX_ROSTER_BYTES) throw new Refusal('too-large', { limit: MAX_ROSTER_BYTES / 1e6 });
  if (typeof input === 'string') return rosterOf(readText(input, options), null, []);
  if (startsWith(input, OLD_OFFICE)) throw new Refusal('old-excel');
  if (startsWith(input, ZIP)) return readWorkbook(input, options);
  const { text, encoding, guessed } = decodeList(input, options);
  const notes: Note[] = guessed ? [{ code: 'encoding-guessed', values: { encoding } }] : [];
  return rosterOf(readText(text, options), encoding, notes);
}

/** Reads a class list from the bytes of a file, or from pasted text. */
export async function readRoster(
  input: Uint8Array | string,
  options: RosterOptions = {},
): Promise<RosterResult> {
  try {
    return await read(input, options);
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, code: error.code, values: error.values };
    throw error;
  }
}
