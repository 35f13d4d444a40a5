import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DeskState } from '../../../../classroom/live/desk';
import { timeLeft } from '../../../../classroom/live/orders';
import type { Battles } from '../../../../host/battles/definition';
import { matchIn } from '../../../../host/battles/view';
import type { Connection } from '../../../../host/connection';
import { Review } from '../../../battles/review';
import { Button } from '../../../kit/Button';
import { Dialog } from '../../../kit/Dialog';
import { Consent } from '../../../shell/Consent';
import { useSnapshot } from '../../../shell/game';
import { prefetchPart } from '../../../shell/parts';
import { goInstead, useRoute } from '../../../shell/route';
import { SavedGameContext } from '../../../shell/saved-game';
import LessonGame from '../../lesson/LessonGame';
import { useNow } from '../../../shell/use-now';
import { TableBar } from './TableBar';
import { TableChoice } from './TableChoice';
import type { OpenDesk } from './use-desk';

interface Props extends OpenDesk {
  state: DeskState;
  connection: Connection<Battles>;
}

/** What lies over the game when the teacher has stopped it. A tablet that cannot hear her plays on. */
function Curtain({
  desk,
  state: { orders, problem },
  isOver,
}: Pick<Props, 'desk' | 'state'> & { isOver: boolean }): ReactNode {
  const { t } = useTranslation('live');
  const now = useNow(desk.now, orders?.endsAt ? 250 : null);
  const isTimeUp = orders !== null && timeLeft(orders, now) === 0;
  useEffect(() => void (isTimeUp && desk.check()), [isTimeUp, desk]);
  if (!orders || problem !== null) return null;
  const why =
    orders.pausedAt !== null || orders.tables.length === 0 ? 'paused' : isTimeUp && !isOver && 'timeUp';
  return (
    why && (
      <Dialog title={t(why)} className="live-curtain">
        <p className="hand">{t('look')}</p>
      </Dialog>
    )
  );
}

/** A table's game, with the teacher's orders upon it. */
export function AtTable({ desk, shelve, state, connection }: Props): ReactNode {
  const { t } = useTranslation(['live', 'lesson']);
  const { view, over } = useSnapshot(connection);
  const [isChoosing, setChoosing] = useState(false);
  const { orders, isReported, room } = state;
  const tag = view.setup.lesson!;
  const isShared = connection.seats.length === 2;
  useEffect(() => void (isShared || shelve(matchIn(view))), [isShared, shelve, view]);
  const asksReview = useRoute()[2] === 'review';
  useEffect(() => void (asksReview && !over && goInstead('lesson', desk.code)), [asksReview, over, desk]);
  // A laptop's plain address keeps no offline copy, and the game may end while the network is gone.
  useEffect(() => void prefetchPart(() => import('../../../battles/review/ReviewScreen')), []);
  const table = orders?.tables.find(({ game }) => game === tag.game);
  const choose = (): void => setChoosing(true);
  const saved = {
    title: t('lesson:place', { ...tag }),
    route: ['lesson', desk.code],
    bar: <TableBar desk={desk} state={state} isOver={over} onChoose={choose} />,
  };
  const onward = (
    <p role="status" className="live-handed">
      {t(isReported ? 'handedIn' : 'notHandedIn')}
    </p>
  );
  return (
    <SavedGameContext value={saved}>
      {asksReview && over ? (
        <Review connection={connection} mayPlayOn={false} />
      ) : (
        <LessonGame connection={connection} tag={tag} onward={onward} />
      )}
      <Consent connection={connection} />
      {isChoosing && (
        <Dialog title={t('bar.change')} onClose={() => setChoosing(false)}>
          <TableChoice desk={desk} tables={orders?.tables ?? []} onSeated={() => setChoosing(false)} />
        </Dialog>
      )}
      {table && !isChoosing && !over && room?.room?.free.length === 1 && (
        <Dialog title={saved.title}>
          <p role="status">{t(connection.seats[0] === 0 ? 'partner.blue' : 'partner.red', { ...tag })}</p>
          <Button look="outline" onClick={() => desk.sit(table, [0, 1])}>
            {t('choice.both')}
          </Button>
          <Button onClick={choose}>{t('choice.other')}</Button>
        </Dialog>
      )}
      <Curtain desk={desk} state={state} isOver={over} />
    </SavedGameContext>
  );
}
