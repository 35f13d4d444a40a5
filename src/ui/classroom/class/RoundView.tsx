import { memo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  isInUse,
  namesOf,
  pairingAt,
  withResult,
  type Place,
  type TableResult,
} from '../../../classroom/class';
import { sameJson } from '../../../storage/format';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { FileButton } from '../../kit/FileButton';
import { openFile } from '../../shell/open-file';
import { href } from '../../shell/route';
import { LessonCode } from '../lesson/LessonCode';
import { useLesson } from '../lesson/lessons';
import { Projector } from './Projector';
import { Register } from './Register';
import { sideNames, Sides, verdictText } from './Sides';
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

function TableDialog({
  group,
  editor,
  place,
  onClose,
}: ViewProps & { place: Place; onClose(): void }): ReactNode {
  const { t } = useTranslation('class');
  const pairing = pairingAt(group, place);
  if (!pairing) return null;
  const enter = (winner?: TableResult['winner']): void => {
    onClose();
    void editor.change((now) => {
      const game = pairingAt(now, place)?.result?.game ?? null;
      return withResult(now, place, winner === undefined ? null : { winner, game });
    });
  };
  return (
    <Dialog title={t('round.table', { table: place.table })} onClose={onClose}>
      <Sides names={sideNames(pairing, namesOf(group))} result={pairing.result} />
      {([0, 1, null] as const).map((winner) => (
        <Button
          key={winner}
          look="outline"
          aria-pressed={pairing.result?.winner === winner}
          onClick={() => enter(winner)}
        >
          {verdictText(winner)}
        </Button>
      ))}
      {pairing.result && <Button onClick={() => enter()}>{t('result.clear')}</Button>}
    </Dialog>
  );
}

export function RoundView({ round, ...props }: ViewProps & { round: number }): ReactNode {
  const { id, group, editor } = props;
  const { t } = useTranslation('class');
  const lesson = useLesson((state) => state.lesson);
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
      <Button look={done === all ? 'solid' : 'outline'} onClick={() => editor.startRound(round + 1)}>
        {t(isLatest ? 'round.start' : 'round.title', { round: round + 1 })}
      </Button>
    </>
  );
  return (
    <Projector id={id} title={t('round.title', { round })} actions={actions}>
      <div className="class-round">
        <div className="stack">
          {lesson && <LessonCode lesson={lesson} group={id} round={round} />}
          <p className="hand class-count" role="status">
            {t('round.done', { done, all })}
          </p>
          <p className="aside">{t('round.help')}</p>
          <FileButton onFile={openFile}>{t('round.file')}</FileButton>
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
