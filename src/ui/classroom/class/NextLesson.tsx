import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { lessonId, type Lesson } from '../../../storage/lesson';
import { Button } from '../../kit/Button';
import { href } from '../../shell/route';
import { keepLesson } from '../lesson/lessons';
import { LessonName } from './LessonName';
import { markTaken, type ComingLessons } from './round-lesson';
import type { ViewProps } from './use-class';

/** Names the next round's lesson, and offers the other one: the class's last, or that on the teachers' page. */
export function NextLesson({ group, editor, next, other, chosen }: ViewProps & ComingLessons): ReactNode {
  const { t } = useTranslation('class');
  const choose = async (lesson: Lesson): Promise<void> => {
    await keepLesson(lesson);
    if (await editor.change((now) => ({ ...now, lesson: lessonId(lesson) }))) markTaken(chosen);
  };
  // A class that has just been made takes the lesson that was chosen for it.
  const isNew = !group.lesson && group.rounds.length === 0;
  const adopt = useEffectEvent(() => choose(chosen));
  useEffect(() => void (isNew && adopt()), [isNew]);
  return (
    <section className="stack">
      <h2>{t('lesson.next', { round: group.rounds.length + 1 })}</h2>
      <div className="row">
        <b role="status">
          <LessonName lesson={next} />
        </b>
        <a className="button" href={href('teachers')}>
          {t('lesson.change')}
        </a>
        {other && (
          <Button look="outline" onClick={() => choose(other)}>
            <span>
              {t(other === chosen ? 'lesson.instead' : 'lesson.asBefore')} <LessonName lesson={other} />
            </span>
          </Button>
        )}
      </div>
    </section>
  );
}
