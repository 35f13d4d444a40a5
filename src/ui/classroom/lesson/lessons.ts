import { create } from 'zustand';
import {
  CHOICE_KEY,
  lessonId,
  makeChoice,
  makeInvitation,
  parseChoice,
  parseInvitation,
  type Lesson,
} from '../../../storage/lesson';
import { readLocal, writeLocal } from '../../../storage/local';
import { listRecords, readRecord, writeRecord } from '../../../storage/shelf';
import { wordPuzzles } from '../puzzles/progress';
import { PRESETS } from './presets';

const recordId = (id: string): string => `lesson-${id}`;

const chosen = parseChoice(readLocal(CHOICE_KEY));

/** The lesson that the teacher has chosen. If she has yet to, it is null until the last one used has been looked up. */
export const useLesson = create<{ lesson: Lesson | null; hasOwnArmies: boolean }>(() =>
  chosen.ok ? chosen.value : { lesson: null, hasOwnArmies: false },
);

void listRecords('lesson').then((records) => {
  if (useLesson.getState().lesson) return;
  const last = parseInvitation(records.ok && records.value[0]?.document);
  const lesson = last.ok ? last.value.lesson : PRESETS.first;
  const hasOwnArmies = Object.values(PRESETS).every(({ rules }) => rules.armies !== lesson.rules.armies);
  useLesson.setState({ lesson, hasOwnArmies });
});

export function chooseLesson(lesson: Lesson, hasOwnArmies = false): void {
  useLesson.setState({ lesson, hasOwnArmies });
  // If there is no room for it, an earlier choice must not come back in its place.
  if (!writeLocal(CHOICE_KEY, makeChoice({ lesson, hasOwnArmies }))) writeLocal(CHOICE_KEY, null);
  wordPuzzles(lesson.gentle);
}

/** Every lesson that is handed out is kept, because results name their lesson rather than carry it. */
export async function keepLesson(lesson: Lesson): Promise<void> {
  const id = recordId(lessonId(lesson));
  const kept = await readRecord(id);
  const document = makeInvitation({ lesson, group: null, round: 1 });
  await writeRecord({
    id,
    kind: 'lesson',
    revision: kept.ok ? kept.value.revision : 0,
    updated: Date.now(),
    document,
  });
}

export async function keptLesson(id: string): Promise<Lesson | null> {
  const record = await readRecord(recordId(id));
  const kept = parseInvitation(record.ok && record.value.document);
  return kept.ok ? kept.value.lesson : null;
}
