import * as v from 'valibot';
import { sameJson } from '../base/json';
import type { Outcome } from '../base/outcome';
import { idSchema, whole } from '../base/schema';
import type { SchoolClass } from '../classroom/class';
import { classSchema, makeClass, parseClass, replayId, startingWith } from './class';
import { envelope, parseDocument, type Parsed } from './format';
import { copyIdOf } from './journal';
import { lessonSchema, type Lesson } from './lesson';
import { makeResult, resultSchema, type GameResult } from './result';
import { askToPersist, inTransaction, type ShelfRecord, type StoreProblem } from './shelf';

/** A class with all that it needs on another device. */
export interface ClassFile {
  /** Results name their class by this, so it is the same on every device. */
  readonly id: string;
  /** When the class was last changed, in milliseconds since 1970. */
  readonly updated: number;
  readonly group: SchoolClass;
  readonly lessons: readonly Lesson[];
  readonly replays: readonly GameResult[];
}

/** The last moment that a `Date` can hold. */
const MAX_TIME = 8.64e15;

const classFileSchema: v.GenericSchema<unknown, ClassFile> = v.object({
  id: idSchema,
  updated: whole(0, MAX_TIME),
  group: classSchema,
  lessons: v.array(lessonSchema),
  replays: v.array(resultSchema),
});

export function makeClassFile(file: ClassFile): object {
  return envelope('class-file', { ...file });
}

export function parseClassFile(data: unknown): Parsed<ClassFile> {
  return parseDocument('class-file', classFileSchema, data);
}

/** What the teacher says to a file that differs from the class here. To replace it, she names the revision she saw. */
export type Decision = { readonly copyAs: string } | { readonly replace: number };

export type Adoption =
  | { readonly code: 'added' | 'already' | 'replaced'; readonly id: string }
  /** `group` is null if what is here cannot be read. */
  | {
      readonly code: 'differs';
      readonly group: SchoolClass | null;
      readonly updated: number;
      readonly revision: number;
    };

/** Stores a file's class and its replays in one step. A class that differs is left alone until there is a `decision`. */
export function adoptClass(file: ClassFile, decision?: Decision): Promise<Outcome<Adoption, StoreProblem>> {
  void askToPersist();
  return inTransaction(async (store): Promise<Adoption> => {
    const isCopy = decision && 'copyAs' in decision;
    const document = makeClass(isCopy ? { ...file.group, title: decision.copyAs } : file.group);
    const record = { id: file.id, kind: 'class', revision: 1, updated: file.updated, document };
    let held: ShelfRecord | undefined = await store.get(record.id);
    // A copy takes the first free id, so that one which has been played on is never replaced.
    while (held && (isCopy || held.kind !== 'class')) {
      record.id = copyIdOf({ ...record, document: [record.id, document] });
      held = await store.get(record.id);
      if (sameJson(held?.document, document)) break;
    }
    const { id } = record;
    const isSame = sameJson(held?.document, document);
    if (held && !isSame) {
      const { updated, revision } = held;
      if (!decision || isCopy || decision.replace !== revision) {
        const here = parseClass(held.document);
        return { code: 'differs', group: here.ok ? here.value : null, updated, revision };
      }
      await store.delete(startingWith(`${id}/`));
    }
    if (!isSame) await store.put({ ...record, revision: (held?.revision ?? 0) + 1 });
    for (const replay of file.replays)
      await store.put({
        ...record,
        id: replayId(id, replay.tag),
        kind: 'replay',
        document: makeResult(replay),
      });
    return { code: isSame ? 'already' : held ? 'replaced' : 'added', id };
  });
}
