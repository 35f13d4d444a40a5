import type { SchoolClass } from '../../../classroom/class';
import { lessonId, type Lesson } from '../../../storage/lesson';
import { remembered } from '../../shell/remembered';
import { useLoaded } from '../../shell/use-loaded';
import { keptLesson, useLesson } from '../lesson/lessons';

const TAKEN_KEY = 'paper-battles-lesson-taken';

/**
 * The teachers' page holds one lesson, and a teacher has many classes. So a change made there goes to the first class
 * that is made or starts a round, and the others keep their own. This is the id of the lesson that has gone to a class.
 */
const useTaken = remembered(
  TAKEN_KEY,
  (taken) => ({ taken }),
  ({ taken }) => taken,
);

export function markTaken(lesson: Lesson | null): void {
  useTaken.setState({ taken: lesson && lessonId(lesson) });
}

useLesson.subscribe((now, before) => {
  if (now.lesson && before.lesson && lessonId(now.lesson) !== lessonId(before.lesson)) markTaken(null);
});

/** The lesson on the teachers' page. */
export function chosenLesson(): Promise<Lesson> {
  const { lesson } = useLesson.getState();
  if (lesson) return Promise.resolve(lesson);
  return new Promise((resolve) => {
    const stop = useLesson.subscribe(() => {
      stop();
      resolve(chosenLesson());
    });
  });
}

export function nextLessonId(group: SchoolClass, chosen: Lesson, taken = useTaken.getState().taken): string {
  const id = lessonId(chosen);
  return id === taken ? (group.lesson ?? id) : id;
}

/** Without an id, or if this device lacks that lesson, it is the one on the teachers' page. */
export function useKeptLesson(id: string | undefined): Lesson | null {
  const chosen = useLesson((state) => state.lesson);
  const loaded = useLoaded(async () => ({ id, lesson: id ? await keptLesson(id) : null }), [id]);
  return loaded && loaded.id === id ? (loaded.lesson ?? chosen) : null;
}

/** Null while it loads, and never another round's. */
export function useRoundLesson(group: SchoolClass, round: number): Lesson | null {
  // A round from before lessons were noted has the first that the class is known to have played.
  return useKeptLesson(group.lessons?.slice(round - 1).find(Boolean) ?? group.lesson);
}

export function useNextLesson(group: SchoolClass): Lesson | null {
  const chosen = useLesson((state) => state.lesson);
  const { taken } = useTaken();
  const id = chosen ? nextLessonId(group, chosen, taken) : undefined;
  return useKeptLesson(chosen && id === lessonId(chosen) ? undefined : id);
}
