import { useCallback, useState } from 'react';
import { accept, type Outcome } from '../../../base/outcome';
import { withRoundLesson, type SchoolClass } from '../../../classroom/class';
import { drawRound, type DrawProblem } from '../../../classroom/rounds';
import { changeClass, parseClass, type ClassProblem } from '../../../storage/class';
import { readRecord } from '../../../storage/shelf';
import { go } from '../../shell/route';
import { useLoaded } from '../../shell/use-loaded';
import { keepLesson } from '../lesson/lessons';
import { announced, useChanges } from './changes';
import { chosenLesson, markTaken, nextLessonId } from './round-lesson';
import { saveClass } from './save-class';

/** The class as it is stored, or nothing while it loads. */
export function useClass(id: string): Outcome<SchoolClass, ClassProblem> | undefined {
  const changes = useChanges();
  return useLoaded(async () => {
    const record = await readRecord(id);
    return record.ok ? parseClass(record.value.document) : record;
  }, [id, changes]);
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
