import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LessonTag } from '../../../game/battles/lesson';
import type { ReadFailure } from '../../../storage/format';
import { lessonId, parseInvitation, type Invitation } from '../../../storage/lesson';
import { routeIn } from '../../../storage/link';
import { Alert } from '../../kit/Alert';
import { Dialog } from '../../kit/Dialog';
import { playSound } from '../../kit/sounds';
import { go } from '../../shell/route';
import { Unreadable } from '../../shell/Unreadable';
import { InvitedDialog } from '../lesson/lesson-item';
import { documentIn } from './sightings';
import { Viewfinder } from './Viewfinder';

/** Without a server, only the teacher's code knows the next round's settings. */
export default function NextRound({ tag, onClose }: { tag: LessonTag; onClose(): void }): ReactNode {
  const { t } = useTranslation(['scan', 'lesson']);
  const [invitation, setInvitation] = useState<Invitation | null>(null);
  const [problem, setProblem] = useState<ReadFailure | 'same' | null>(null);
  if (invitation) return <InvitedDialog invitation={invitation} onClose={onClose} />;

  const read = (text: string): void => {
    // The teacher may have gone over to a live lesson.
    const route = routeIn(text);
    if (route?.startsWith('lesson/')) return go(route);
    const document = documentIn(text, 'lesson');
    const found = document.ok ? parseInvitation(document.value) : document;
    if (!found.ok) return setProblem(found);
    const { lesson, group, round, redraws } = found.value;
    const isSameRound = round === tag.round && redraws === tag.redraws;
    // A lesson without a class has no rounds, so its code may stay the same.
    if (group && group === tag.group && isSameRound && lessonId(lesson) === tag.lesson)
      return setProblem('same');
    playSound('chime');
    setInvitation(found.value);
  };
  return (
    <Dialog title={t('lesson:join.next')} className="wide scanning" onClose={onClose}>
      <Viewfinder facing="environment" onCode={read} otherwise={t('next.otherwise')}>
        <p className="hand scan-large">{t('next.aim')}</p>
        {problem === 'same' || problem?.code === 'foreign' ? (
          <Alert>{problem === 'same' ? t('next.same', { round: tag.round }) : t('next.foreign')}</Alert>
        ) : (
          problem && <Unreadable failure={problem} />
        )}
      </Viewfinder>
    </Dialog>
  );
}
