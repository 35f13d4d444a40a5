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

/** Null while it loads, and never another round's. If this device lacks it, it is the one on the teachers' page. */
export function useRoundLesson(group: SchoolClass, round: number): Lesson | null {
  const chosen = useLesson((state) => state.lesson);
  // A round from before lessons were noted has the first that the class is known to have played.
  const id = group.lessons?.slice(round - 1).find(Boolean) ?? group.lesson;
  const loaded = useLoaded(async () => ({ id, lesson: id ? await keptLesson(id) : null }), [id]);
  return loaded && loaded.id === id ? (loaded.lesson ?? chosen) : null;
}

export interface ComingLessons {
  readonly next: Lesson;
  /** What could be played instead: the lesson on the teachers' page, or else the class's last. */
  readonly other: Lesson | undefined;
  readonly chosen: Lesson;
}

/** Undefined only at first. After that the old answer stays until the new one has come, so that no page jumps. */
export function useComingLessons(group: SchoolClass): ComingLessons | undefined {
  const chosen = useLesson((state) => state.lesson);
  const { taken } = useTaken();
  const lastId = group.lessons?.at(-1) ?? group.lesson;
  return useLoaded(async () => {
    if (!chosen) return undefined;
    const find = async (id?: string): Promise<Lesson> =>
      (id && id !== lessonId(chosen) && (await keptLesson(id))) || chosen;
    const [next, last] = await Promise.all([find(nextLessonId(group, chosen, taken)), find(lastId)]);
    return { next, other: [chosen, last].find((lesson) => lessonId(lesson) !== lessonId(next)), chosen };
  }, [chosen, taken, group.lesson, lastId]);
}
