import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Desk, DeskState } from '../../../../classroom/live/desk';
import { Button } from '../../../kit/Button';
import { Countdown } from '../Countdown';
import { problemText } from '../words';

interface Props {
  desk: Desk;
  state: DeskState;
  isOver: boolean;
  onChoose(): void;
}

/** One line: the table, whose tablet this is, the teacher's clock, and whatever holds the game up. */
export function TableBar({
  desk,
  state: { orders, place, problem, room },
  isOver,
  onChoose,
}: Props): ReactNode {
  const { t } = useTranslation(['live', 'lesson']);
  const { round, table, seats } = place!;
  const isShared = seats.length === 2;
  const news = (): string | null => {
    if (problem) return isShared && problem !== 'no-such-room' ? t('bar.offline') : problemText(problem);
    if (isShared || !room?.room) return null;
    const { proposal, connected, free } = room.room;
    if (proposal?.seat === seats[0]) return t('bar.asking');
    return connected.length + free.length < 2 && !room.room.over ? t('bar.away') : null;
  };
  const said = news();
  return (
    <div className="game-bar">
      <Button className="live-place" disabled={problem !== null} title={t('bar.change')} onClick={onChoose}>
        {t('lesson:place', { round, table })}
      </Button>
      <p role="status">
        {!isShared && <b>{t(seats[0] === 0 ? 'bar.red' : 'bar.blue')} </b>}
        {said && <mark>{said}</mark>}
      </p>
      {orders && !problem && !isOver && <Countdown orders={orders} now={desk.now} />}
    </div>
  );
}
