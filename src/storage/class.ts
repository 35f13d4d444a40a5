import * as v from 'valibot';
import { accept, refuse, type Outcome } from '../base/outcome';
import { idSchema, whole } from '../base/schema';
import {
  isOpen,
  MAX_CLASS_SIZE,
  playersAt,
  SYSTEMS,
  type Pairing,
  type Place,
  type SchoolClass,
} from '../classroom/class';
import { MAX_ROUNDS, MAX_TABLES } from '../game/battles/lesson';
import { sumsSchema } from '../game/battles/schema';
import { MAX_COUNTRIES } from '../geometry/map';
import { envelope, parseDocument, titleSchema, type Parsed, type ReadProblem } from './format';
import { makeResult, parseResult, type GameResult } from './result';
import {
  inTransaction,
  newId,
  STORE,
  withDatabase,
  writeRecord,
  type ShelfRecord,
  type StoreProblem,
} from './shelf';

export type ClassProblem = StoreProblem | ReadProblem | 'missing';

const pupils = v.pipe(v.array(whole(0, MAX_CLASS_SIZE - 1)), v.maxLength(MAX_CLASS_SIZE));

const sides = v.tuple([pupils, pupils]);
const winner = v.nullable(v.picklist([0, 1]));

const tableResultSchema = v.object({
  winner,
  game: v.nullable(
    v.object({
      id: idSchema,
      standing: v.pipe(v.array(whole(0, MAX_COUNTRIES)), v.length(2)),
      hasReplay: v.boolean(),
      sums: v.optional(v.pipe(v.array(v.unwrap(sumsSchema)), v.length(2))),
      overruled: v.optional(winner),
    }),
  ),
});

const pairingSchema = v.object({
  sides,
  result: v.nullable(tableResultSchema),
  givenUp: v.optional(sides),
  left: v.optional(sides),
  setAside: v.optional(tableResultSchema),
});

/** Every pupil is in one team, and at no more than one open table of a round. A table has two sides or none. */
function holdsTogether({ pupils, absent, teams, rounds }: SchoolClass): boolean {
  const areKnown = (list: readonly number[]): boolean =>
    new Set(list).size === list.length && list.every((pupil) => pupil < pupils.length);
  const isSound = (pairing: Pairing): boolean => {
    const [red, blue] = playersAt(pairing);
    return (
      (red.length === 0) === (blue.length === 0) &&
      areKnown([...red, ...blue, ...(pairing.left?.flat() ?? [])]) &&
      !(pairing.givenUp && (pairing.result || pairing.sides.flat().length > 0))
    );
  };
  const playing = rounds.map((round) => round.filter(isOpen).flatMap(({ sides }) => sides.flat()));
  return (
    [absent, teams.flat(), ...playing].every(areKnown) &&
    teams.flat().length === (rounds.length > 0 ? pupils.length : 0) &&
    teams.every((team) => team.length > 0) &&
    rounds.flat().every(isSound)
  );
}

export const classSchema: v.GenericSchema<unknown, SchoolClass> = v.pipe(
  v.object({
    title: titleSchema,
    pupils: v.pipe(v.array(v.string()), v.maxLength(MAX_CLASS_SIZE)),
    absent: pupils,
    teamSize: whole(1, MAX_CLASS_SIZE),
    system: v.picklist(SYSTEMS),
    teams: v.array(pupils),
    rounds: v.pipe(v.array(v.pipe(v.array(pairingSchema), v.maxLength(MAX_TABLES))), v.maxLength(MAX_ROUNDS)),
    lessons: v.optional(v.pipe(v.array(v.nullable(idSchema)), v.maxLength(MAX_ROUNDS))),
    lesson: v.optional(idSchema),
    takenBack: v.optional(v.array(whole(1, MAX_ROUNDS))),
  }),
  v.check((group) => holdsTogether(group)),
);

export function makeClass(group: SchoolClass): object {
  return envelope('class', { ...group });
}

export function parseClass(data: unknown): Parsed<SchoolClass> {
  return parseDocument('class', classSchema, data);
}

/** Replays have records of their own, so that tapping in a result does not read and write them all. */
export const replayId = (id: string, { round, table }: Place): string => `${id}/${round}/${table}`;
export const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export async function addClass(group: SchoolClass): Promise<Outcome<string, StoreProblem>> {
  const id = newId();
  const document = makeClass(group);
  const written = await writeRecord({ id, kind: 'class', revision: 0, updated: Date.now(), document });
  if (written.ok) return accept(id);
  return written.code === 'conflict' ? addClass(group) : refuse(written.code);
}

/**
 * Reads, changes and writes in one transaction, so that no tab can overwrite another's work. A change that returns
 * the class it was given writes nothing; any other also stores `replay`.
 */
export function changeClass<Code extends string = never>(
  id: string,
  change: (group: SchoolClass) => Outcome<SchoolClass, Code>,
  replay?: GameResult,
): Promise<Outcome<SchoolClass, Code | ClassProblem>> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction(STORE, 'readwrite');
    const write = async (): Promise<Outcome<SchoolClass, Code | ClassProblem>> => {
      const record: ShelfRecord | undefined = await store.get(id);
      if (record?.kind !== 'class') return refuse('missing');
      const stored = parseClass(record.document);
      if (!stored.ok) return stored;
      const changed = change(stored.value);
      if (!changed.ok || changed.value === stored.value) return changed;
      const stamp = { revision: record.revision + 1, updated: Date.now() };
      if (replay)
        await store.put({
          id: replayId(id, replay.tag),
          kind: 'replay',
          ...stamp,
          document: makeResult(replay),
        });
      await store.put({ ...record, ...stamp, document: makeClass(changed.value) });
      return changed;
    };
    return (await Promise.all([write(), done]))[0];
  });
}

/** The games handed in for a round, or for all, by table. */
export function readReplays(id: string, round?: number): Promise<Outcome<GameResult[], StoreProblem>> {
  return withDatabase<GameResult[], never>(async (database) => {
    const records: ShelfRecord[] = await database.getAll(
      STORE,
      startingWith(round ? `${id}/${round}/` : `${id}/`),
    );
    const results = records
      .map(({ document }) => parseResult(document))
      .flatMap((read) => (read.ok ? [read.value] : []));
    return accept(results.sort((a, b) => a.tag.table - b.tag.table));
  });
}

export function deleteClass(id: string): Promise<Outcome<void, StoreProblem>> {
  return inTransaction(async (store) => {
    await Promise.all([store.delete(id), store.delete(startingWith(`${id}/`))]);
  });
}
