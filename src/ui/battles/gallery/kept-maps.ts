import { create } from 'zustand';
import { accept, refuse, type Outcome } from '../../../base/outcome';
import { MAX_TITLE_LENGTH, type Parsed } from '../../../storage/format';
import { finishJournal } from '../../../storage/journal';
import { makeKeptMap, parseKeptMap, type KeptMap } from '../../../storage/kept-map';
import { deleteRecord, listRecords, readRecord, writeRecord } from '../../../storage/shelf';
import type { ShelfRecord, StoreProblem } from '../../../storage/shelf';
import { placeFor, renameRecord } from '../../../storage/tidying';
import type { MapEntry } from './entry';
import { unsavedCopies, type WorkingCopy } from './working-copy';

interface KeptMaps {
  readonly entries: readonly MapEntry[];
  /** What is stored but cannot be read, which is offered as a file. */
  readonly spoilt: readonly unknown[];
}

export const useKeptMaps = create<KeptMaps>(() => ({ entries: [], spoilt: [] }));

/** A record that has not changed is not checked again, nor its picture drawn again. */
let known = new Map<string, Parsed<KeptMap>>();
const versionOf = ({ id, revision, updated }: ShelfRecord): string => `${id} ${revision} ${updated}`;

export async function loadKeptMaps(): Promise<void> {
  await finishJournal();
  const records = await listRecords('map');
  const refused = [...unsavedCopies].filter(({ problem }) => problem).map(({ entry }) => entry);
  const read = (records.ok ? records.value : [])
    .filter(({ id }) => refused.every((entry) => entry.id !== id))
    .map((record) => ({ ...record, kept: known.get(versionOf(record)) ?? parseKeptMap(record.document) }));
  known = new Map(read.map((record) => [versionOf(record), record.kept]));
  useKeptMaps.setState({
    entries: [...refused, ...read.flatMap(({ id, kept }) => (kept.ok ? [{ ...kept.value, id }] : []))],
    spoilt: read.flatMap(({ document, kept }) => (kept.ok ? [] : [document])),
  });
}

/** The title, with a number after it if a kept map has it already. */
export function freeTitle(title: string): string {
  const taken = new Set(useKeptMaps.getState().entries.map((entry) => entry.title));
  let free = title.slice(0, MAX_TITLE_LENGTH);
  for (let number = 2; taken.has(free); number++) {
    const ending = ` (${number})`;
    free = title.replace(/ \(\d+\)$/, '').slice(0, MAX_TITLE_LENGTH - ending.length) + ending;
  }
  return free;
}

const unsavedCopy = (id?: string): WorkingCopy | undefined =>
  [...unsavedCopies].find((copy) => copy.id === id);

/** Gives the record's id. */
async function shelve({ title, map, id: old }: MapEntry): Promise<Outcome<string, StoreProblem>> {
  const copy = unsavedCopy(old);
  if (copy) {
    const problem = await copy.save({ title, map });
    return problem ? refuse(problem) : accept(copy.id);
  }
  if (old && (await readRecord(old)).ok) {
    const renamed = await renameRecord(old, title);
    return renamed.ok ? accept(old) : renamed;
  }
  const document = makeKeptMap({ title, map });
  const { id, isShelved } = await placeFor(document);
  if (isShelved) return accept(id);
  const written = await writeRecord({ id, kind: 'map', revision: 0, updated: Date.now(), document });
  return written.ok ? accept(id) : refuse(written.code === 'full' ? 'full' : 'forbidden');
}

/** Keeps a map under its title. One that is kept already is only renamed, whatever another tab has made of it. */
export async function keepMap(entry: MapEntry): Promise<Outcome<MapEntry, StoreProblem>> {
  const shelved = await shelve(entry);
  await loadKeptMaps();
  return shelved.ok ? accept({ ...entry, id: shelved.value, problem: undefined }) : shelved;
}

export async function forgetMap(id: string): Promise<void> {
  await unsavedCopy(id)?.discard();
  await deleteRecord(id);
  await loadKeptMaps();
}
