import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { USUAL_TABLES } from '../../../../classroom/class';
import { LESSON_LASTS } from '../../../../classroom/live/places';
import { MAX_ROUNDS } from '../../../../game/battles/lesson';
import { lessonId, type Lesson } from '../../../../storage/lesson';
import { Button } from '../../../kit/Button';
import { Question } from '../../../kit/Dialog';
import { NumberField } from '../../../kit/fields';
import { useIsStatic } from '../../../shell/rooms';
import { LessonName } from '../../class/LessonName';
import { Projector } from '../../class/Projector';
import { LessonCodeDialog } from '../../lesson/LessonCode';
import { useLesson } from '../../lesson/lessons';
import { useLiveTickets } from '../tickets';
import { planOf, useLectern } from './use-lectern';
import { Wall } from './Wall';
import '../../class/class.css';

const MOST_TABLES = 60;

/** With no class list, a result stays on the wall. */
const landNowhere = async (): Promise<void> => undefined;

function startRound(lesson: Lesson): void {
  useLiveTickets.setState(({ open }) => {
    const { round = 0, tables = USUAL_TABLES } = open ?? {};
    return { open: { round: (round % MAX_ROUNDS) + 1, lesson: lessonId(lesson), tables, since: Date.now() } };
  });
}

function OpenLesson({ lesson }: { lesson: Lesson }): ReactNode {
  const { t } = useTranslation(['live', 'class']);
  const lectern = useLectern(useIsStatic() ? null : 'open', landNowhere);
  const open = useLiveTickets(({ open }) => open);
  const [dialog, setDialog] = useState<'next' | 'code' | null>(null);
  useEffect(() => {
    const last = useLiveTickets.getState().open;
    if (last?.lesson !== lessonId(lesson) || Date.now() - last.since > LESSON_LASTS) startRound(lesson);
  }, [lesson]);
  const { round = 0, tables: count = 0 } = open?.lesson === lessonId(lesson) ? open : {};
  const tables = Array.from({ length: count }, (_, index) => ({ table: index + 1 }));
  useEffect(() => {
    const planned = Array.from({ length: count }, (_, index) => ({
      table: index + 1,
      sides: [[], []] as const,
    }));
    void lectern?.follow(round > 0 ? planOf(lesson, { group: null, round }, planned) : null);
  }, [lectern, lesson, round, count]);
  const close = (): void => setDialog(null);
  const next = t('class:round.start', { round: (round % MAX_ROUNDS) + 1 });
  const actions = (
    <Button look="outline" onClick={() => setDialog('next')}>
      {next}
    </Button>
  );
  return (
    <Projector
      id={null}
      title={t('class:round.title', { round })}
      subtitle={<LessonName lesson={lesson} />}
      actions={actions}
    >
      {lectern && (
        <Wall lectern={lectern} round={round} tables={tables}>
          <NumberField
            label={t('open.tables')}
            value={count}
            min={1}
            max={MOST_TABLES}
            onChange={(tables) => useLiveTickets.setState({ open: { ...open!, tables } })}
          />
          <Button className="live-other-way" onClick={() => setDialog('code')}>
            {t('useCodes')}
          </Button>
        </Wall>
      )}
      {dialog === 'next' && (
        <Question question={t('open.askNext')} yes={next} onYes={() => startRound(lesson)} onClose={close} />
      )}
      {dialog === 'code' && <LessonCodeDialog lesson={lesson} onClose={close} />}
    </Projector>
  );
}

/** `#/wall`: the lesson on the teachers' page, live, with tables but no class list. */
export default function OpenLessonPage(): ReactNode {
  const lesson = useLesson((state) => state.lesson);
  return lesson && <OpenLesson lesson={lesson} />;
}
