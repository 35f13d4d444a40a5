import { memo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isInUse, namesOf, type TableResult } from '../../../classroom/class';
import { sameJson } from '../../../storage/format';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { href } from '../../shell/route';
import { LessonName } from './LessonName';
import { Projector } from './Projector';
import { Register } from './Register';
import { useRoundLesson } from './round-lesson';
import { RoundCodes } from './RoundCodes';
import { RoundNotes } from './RoundNotes';
import { sideNames, Sides } from './Sides';
import { StartRound } from './StartRound';
import { TableDialog } from './TableDialog';
import type { ViewProps } from './use-class';
import { useFitted } from './use-fitted';

interface CardProps {
  table: number;
  names: readonly string[];
  result: TableResult | null;
  onOpen(table: number): void;
}

/** Each change reads the class afresh, so cards are compared by value: one result redraws one card. */
const TableCard = memo(function TableCard({ table, names, result, onOpen }: CardProps): ReactNode {
  const { t } = useTranslation('class');
  return (
    <button type="button" className="class-table" onClick={() => onOpen(table)}>
      <span className="unseen">{t('round.table', { table })} </span>
      <b aria-hidden>{table}</b>
      <Sides names={names} result={result} />
    </button>
  );
}, sameJson);

export function RoundView({ round, ...props }: ViewProps & { round: number }): ReactNode {
  const { id, group } = props;
  const { t } = useTranslation('class');
  const lesson = useRoundLesson(group, round);
  const [open, setOpen] = useState<number | 'register' | null>(null);
  const fitted = useFitted();
  const close = (): void => setOpen(null);
  const names = namesOf(group);
  const tables = group.rounds[round - 1]!;
  const all = tables.filter(isInUse).length;
  const done = tables.filter(({ result }) => result).length;
  const isLatest = round === group.rounds.length;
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
      <div className="class-round">
        <div className="stack">
          {lesson && <RoundCodes lesson={lesson} id={id} round={round} tables={tables} />}
          <p className="hand class-count" role="status">
            {t('round.done', { done, all })}
          </p>
        </div>
        <div className="class-tables" ref={fitted}>
          {tables.map(
            (pairing, index) =>
              isInUse(pairing) && (
                <TableCard
                  key={index}
                  table={index + 1}
                  names={sideNames(pairing, names)}
                  result={pairing.result}
                  onOpen={setOpen}
                />
              ),
          )}
        </div>
      </div>
      {typeof open === 'number' && <TableDialog {...props} place={{ round, table: open }} onClose={close} />}
      {open === 'register' && (
        <Dialog title={t('register.title')} onClose={close} wide>
          <Register {...props} isInRound />
        </Dialog>
      )}
    </Projector>
  );
}
