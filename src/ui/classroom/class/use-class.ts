import { useCallback, useState, useSyncExternalStore } from 'react';
import { accept, type Outcome } from '../../../base/outcome';
import { withRoundLesson, type SchoolClass } from '../../../classroom/class';
import { drawRound, type DrawProblem } from '../../../classroom/rounds';
import { changeClass, parseClass, type ClassProblem } from '../../../storage/class';
import { readRecord } from '../../../storage/shelf';
import { go } from '../../shell/route';
import { useLoaded } from '../../shell/use-loaded';
import { keepLesson } from '../lesson/lessons';
import { chosenLesson, markTaken, nextLessonId } from './round-lesson';
import { saveClass } from './save-class';

const channel = new BroadcastChannel('paper-battles-classes');
const listeners = new Set<() => void>();
let changes = 0;

function noteChange(): void {
  changes++;
  for (const listener of listeners) listener();
}

channel.addEventListener('message', noteChange);
// A tablet freezes a tab that is out of sight, and it may then miss a message.
document.addEventListener('visibilitychange', noteChange);

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Goes up whenever any tab has changed a class. */
export function useChanges(): number {
  return useSyncExternalStore(subscribe, () => changes);
}

/** The class as it is stored, or nothing while it loads. */
export function useClass(id: string): Outcome<SchoolClass, ClassProblem> | undefined {
  const changes = useChanges();
  return useLoaded(async () => {
    const record = await readRecord(id);
    return record.ok ? parseClass(record.value.document) : record;
  }, [id, changes]);
}

/** Lets every tab know of a write once it is done. */
export async function announced<Value>(write: Promise<Value>): Promise<Value> {
  const written = await write;
  channel.postMessage(null);
  noteChange();
  return written;
}

export type Problem = ClassProblem | DrawProblem;

export interface Editor {
  readonly problem: Problem | null;
  dismiss(): void;
  /** Resolves to whether the change was saved. */
  change(edit: (group: SchoolClass) => SchoolClass): Promise<boolean>;
  /** Goes to a round, and draws it first unless a second tap or another tab already has. */
  startRound(round: number): Promise<void>;
  saveAsFile(): Promise<void>;
}

export interface ViewProps {
  readonly id: string;
  readonly group: SchoolClass;
  readonly editor: Editor;
}

export function useEditor(id: string): Editor {
  const [problem, setProblem] = useState<Problem | null>(null);
  const attempt = useCallback(
    async (edit: (group: SchoolClass) => Outcome<SchoolClass, DrawProblem>): Promise<boolean> => {
      const changed = await announced(changeClass(id, edit));
      setProblem(changed.ok ? null : changed.code);
      return changed.ok;
    },
    [id],
  );
  return {
    problem,
    dismiss: () => setProblem(null),
    change: useCallback((edit) => attempt((group) => accept(edit(group))), [attempt]),
    async saveAsFile() {
      const saved = await saveClass(id);
      setProblem(saved.ok ? null : saved.code);
    },
    async startRound(round) {
      const chosen = await chosenLesson();
      await keepLesson(chosen);
      let isDrawn = false;
      const isThere = await attempt((group) => {
        if (group.rounds.length >= round) return accept(group);
        const drawn = drawRound(group, Math.random);
        isDrawn = drawn.ok;
        return drawn.ok ? accept(withRoundLesson(drawn.value, nextLessonId(group, chosen))) : drawn;
      });
      if (!isThere) return;
      if (isDrawn) markTaken(chosen);
      go('class', id, 'round', String(round));
    },
  };
}
