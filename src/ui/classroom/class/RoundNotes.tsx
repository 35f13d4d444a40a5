import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { namesOf } from '../../../classroom/class';
import { leftOut } from '../../../classroom/results';
import { reseated, unseated } from '../../../classroom/seating';
import { lessonId } from '../../../storage/lesson';
import { Button } from '../../kit/Button';
import { href } from '../../shell/route';
import { LessonName } from './LessonName';
import { useComingLessons } from './round-lesson';
import { TableDialog } from './TableDialog';
import type { ViewProps } from './use-class';
import { namesAmong, sideNames } from './words';

/** Who is here but at no table of the latest round, and why. */
export function Unseated({ group, editor }: ViewProps): ReactNode {
  const { t } = useTranslation('class');
  const waiting = unseated(group);
  return [...new Set(waiting.map(({ reason }) => reason))].map((reason) => {
    const pupils = waiting.filter((each) => each.reason === reason).map(({ pupil }) => pupil);
    return (
      <p key={reason} role="status">
        <mark>{t(`seats.${reason}`, { names: namesAmong(pupils, namesOf(group)) })}</mark>
        {reason === 'not-yet' && <Button onClick={() => editor.change(reseated)}>{t('seats.seat')}</Button>}
      </p>
    );
  });
}

function LessonChange({ id, group }: ViewProps): ReactNode {
  const { t } = useTranslation('class');
  const next = useComingLessons(group)?.next;
  const last = group.lessons?.at(-1);
  if (!next || !last || lessonId(next) === last) return null;
  return (
    <a className="button" href={href('class', id)}>
      <span>
        {t('lesson.next', { round: group.rounds.length + 1 })}: <LessonName lesson={next} />
      </span>
    </a>
  );
}

/** What the tables of a round do not show: who has no seat or no result, and a change of lesson to come. */
export function RoundNotes({ round, ...props }: ViewProps & { round: number }): ReactNode {
  const { group } = props;
  const { t } = useTranslation('class');
  const [open, setOpen] = useState<number | null>(null);
  const names = namesOf(group);
  const isLatest = round === group.rounds.length;
  const notes = group.rounds[round - 1]!.map((pairing, index) => {
    const table = index + 1;
    const left = namesAmong(leftOut(group, { round, table }), names);
    const isAsking = pairing.givenUp && pairing.setAside;
    const text = pairing.givenUp
      ? t(isAsking ? 'seats.uncounted' : 'seats.givenUp', {
          table,
          names: sideNames(pairing, names).join(' – '),
        })
      : left && t('seats.leftOut', { table, names: left });
    return (
      text && (
        <Button key={table} onClick={() => setOpen(table)}>
          {isAsking ? <mark>{text}</mark> : text}
        </Button>
      )
    );
  });
  return (
    <div className="class-notes">
      {isLatest && <Unseated {...props} />}
      {notes}
      {isLatest && <LessonChange {...props} />}
      {open && <TableDialog {...props} place={{ round, table: open }} onClose={() => setOpen(null)} />}
    </div>
  );
}
