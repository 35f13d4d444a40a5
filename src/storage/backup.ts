import * as v from 'valibot';
import { sameJson } from '../base/json';
import { accept, type Outcome } from '../base/outcome';
import { isGameKind } from '../host/games';
import { DELETED } from './bin';
import { addDrafts, DRAFTS_KEY } from './castle-drafts';
import { envelope, parseDocument, type Parsed } from './format';
import { copyIdOf, placeOf, recordSchema } from './journal';
import { LAST_POWERS_KEY, LAST_TABLE_KEY, parseLastTable } from './last-table';
import { readLocal, writeLocal } from './local';
import { isLockedSave } from './lock';
import { EDITOR_KEY, makeProgress, parseProgress, PROGRESS_KEY } from './puzzle';
import { DAYS_KEY, joinDays, joinLadders, LADDER_KEY, parseDays, parseLadder } from './records';
import { inTransaction, STORE, withDatabase, type ShelfRecord, type StoreProblem } from './shelf';
import { makeTickets, parseTickets, TICKETS_KEY } from './tickets';

/** What is kept outside the shelf, each with how a backup's joins what the device has. Preferences stay with a device. */
const PROGRESS: Record<string, (backedUp: unknown, here: unknown) => unknown> = {
  [PROGRESS_KEY](backedUp, here) {
    const all = [here, backedUp].map(parseProgress).flatMap((each) => (each.ok ? [each.value] : []));
    return all[0]
      ? makeProgress({ ...all[0], solved: [...new Set(all.flatMap(({ solved }) => solved))] })
      : here;
  },
  [DAYS_KEY]: joinDays,
  [LADDER_KEY]: joinLadders,
  [LAST_TABLE_KEY]: (backedUp, here) => (parseLastTable(here) ? here : backedUp),
  [LAST_POWERS_KEY]: (backedUp, here) => here ?? backedUp,
  [EDITOR_KEY]: (backedUp, here) => here ?? backedUp,
  [DRAFTS_KEY]: addDrafts,
  [TICKETS_KEY]: (backedUp, here) => makeTickets({ ...parseTickets(backedUp), ...parseTickets(here) }),
};

const backupSchema = v.object({ records: v.array(recordSchema), local: v.record(v.string(), v.unknown()) });

export type Backup = v.InferOutput<typeof backupSchema>;

/**
 * Everything that people made on this device, but for a lesson's locked games. `unsaved` are the games that the shelf
 * does not hold as they are now.
 */
export async function makeBackup(unsaved: readonly ShelfRecord[]): Promise<object> {
  const stored = await withDatabase<ShelfRecord[], never>(async (database) =>
    accept(await database.getAll(STORE)),
  );
  const kept = (stored.ok ? stored.value : []).filter(({ kind }) => kind !== DELETED);
  const latest = new Map([...kept, ...unsaved].map((record) => [record.id, record]));
  const records = [...latest.values()].filter(({ document }) => !isLockedSave(document));
  const local = Object.fromEntries(Object.keys(PROGRESS).map((key) => [key, readLocal(key)]));
  return envelope('backup', { records, local });
}

export function parseBackup(data: unknown): Parsed<Backup> {
  return parseDocument('backup', backupSchema, data);
}

/** How many solved puzzles, and results against the computer, a backup holds. */
export function progressIn({ local }: Backup): { puzzles: number; climbs: number } {
  const numbered = parseProgress(local[PROGRESS_KEY]);
  return {
    puzzles: (numbered.ok ? numbered.value.solved.length : 0) + parseDays(local[DAYS_KEY]).solved.length,
    climbs: parseLadder(local[LADDER_KEY]).climbs.length,
  };
}

export interface Restored {
  added: number;
  /** Games that the backup had further on. */
  advanced: number;
  /** What differed from this device's own, and now stands beside it. */
  copied: number;
  already: number;
}

/** Adds a backup to what is here, in one step. Nothing on the device is lost, and restoring twice changes nothing more. */
export async function restoreBackup({ records, local }: Backup): Promise<Outcome<Restored, StoreProblem>> {
  const restored = await inTransaction(async (store) => {
    const counts = { added: 0, advanced: 0, copied: 0, already: 0 };
    const copies = new Map<string, string>();
    // A class's replays are kept under its id, so they follow it to its copy.
    const isPart = ({ kind }: ShelfRecord): boolean => kind === 'replay' || kind === 'lesson';
    for (const record of records.filter((each) => !isPart(each))) {
      const stored: ShelfRecord | undefined = await store.get(record.id);
      const differs = stored && !sameJson(stored.document, record.document);
      const id = !stored
        ? record.id
        : !differs
          ? null
          : isGameKind(record.kind)
            ? placeOf(record, stored)
            : copyIdOf(record);
      const isCopy = id !== null && id !== record.id;
      if (isCopy) copies.set(record.id, id);
      if (id === null || (isCopy && (await store.getKey(id)))) counts.already++;
      else {
        counts[isCopy ? 'copied' : stored ? 'advanced' : 'added']++;
        // A game by post that is brought up to date is still played from this device's side.
        const { postSeats } = (isCopy ? {} : (stored?.document ?? {})) as { postSeats?: unknown };
        const document = postSeats ? { ...(record.document as object), postSeats } : record.document;
        await store.put({ ...record, document, id, revision: (stored?.revision ?? 0) + 1 });
      }
    }
    for (const record of records.filter(isPart)) {
      const id = record.id.replace(/^[^/]+(?=\/)/, (owner) => copies.get(owner) ?? owner);
      if (!(await store.getKey(id))) await store.put({ ...record, id });
    }
    return counts;
  });
  if (restored.ok) {
    for (const [key, join] of Object.entries(PROGRESS))
      if (local[key]) writeLocal(key, join(local[key], readLocal(key)));
  }
  return restored;
}
