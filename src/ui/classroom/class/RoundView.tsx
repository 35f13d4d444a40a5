import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isInUse, namesOf } from '../../../classroom/class';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { href } from '../../shell/route';
import { ProjectorButton } from '../lesson/ProjectorButton';
import { useLiveClass } from '../live/teacher/LiveClass';
import { Wall } from '../live/teacher/Wall';
import { LessonName } from './LessonName';
import { Projector } from './Projector';
import { Register } from './Register';
import { useRoundLesson } from './round-lesson';
import { RoundCodes } from './RoundCodes';
import { RoundNotes } from './RoundNotes';
import { StartRound } from './StartRound';
import { TableCards } from './TableCards';
import { TableDialog } from './TableDialog';
import type { ViewProps } from './use-class';
import { sideNames } from './words';

export function RoundView({ round, ...props }: ViewProps & { round: number }): ReactNode {
  const { id, group } = props;
  const { t } = useTranslation(['class', 'live']);
  const lesson = useRoundLesson(group, round);
  const [open, setOpen] = useState<number | 'register' | null>(null);
  const [usesCodes, setUsesCodes] = useState(false);
  const close = (): void => setOpen(null);
  const names = namesOf(group);
  const tables = group.rounds[round - 1]!.flatMap((pairing, index) =>
    isInUse(pairing) ? [{ table: index + 1, names: sideNames(pairing, names), result: pairing.result }] : [],
  );
  const all = tables.length;
  const done = tables.filter(({ result }) => result).length;
  const isLatest = round === group.rounds.length;
  const live = useLiveClass();
  const lectern = isLatest ? live : null;
  const count = (
    <p className="hand class-count" role="status">
      {t('round.done', { done, all })}
    </p>
  );
  const otherWays = (
    <>
      {lesson && <ProjectorButton lesson={lesson} />}
      {lectern && (
        <Button className="live-other-way" onClick={() => setUsesCodes(!usesCodes)}>
          {t(usesCodes ? 'live:useWall' : 'live:useCodes')}
        </Button>
      )}
    </>
  );
  const actions = (
    <>
      {isLatest && <Button onClick={() => setOpen('register')}>{t('register.title')}</Button>}
      <a className="button" href={href('class', id, 'games', String(round))}>
        {t('games.link')}
      </a>
      <a className="button" href={href('class', id, 'standings')}>
        {t('standings.title')}
      </a>
      <StartRound {...props} round={round + 1} />
    </>
  );
  return (
    <Projector
      id={id}
      title={t('round.title', { round })}
      subtitle={lesson && <LessonName lesson={lesson} />}
      actions={actions}
    >
      <RoundNotes {...props} round={round} />
      {lectern && !usesCodes ? (
        <Wall lectern={lectern} round={round} tables={tables} count={count} onEnter={setOpen}>
          {otherWays}
        </Wall>
      ) : (
        <div className="class-round">
          <div className="stack">
            {count}
            {lesson && <RoundCodes lesson={lesson} id={id} group={group} round={round} />}
            {otherWays}
          </div>
          <TableCards tables={tables} onOpen={setOpen} />
        </div>
      )}
      {typeof open === 'number' && <TableDialog {...props} place={{ round, table: open }} onClose={close} />}
      {open === 'register' && (
        <Dialog title={t('register.title')} onClose={close} wide>
          <Register {...props} isInRound />
        </Dialog>
      )}
    </Projector>
  );
}
