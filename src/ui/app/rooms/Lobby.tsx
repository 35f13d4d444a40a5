import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RoomState } from '../../../host/room/client';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import type { GameModule } from '../../shell/game';
import { Page } from '../../shell/Page';
import { playerName } from '../../shell/players';
import { RoomCode } from './RoomCode';
import { Seats } from './Seats';
import type { OpenRoom } from './use-room';
import { gameName, problemText } from './words';

/** Where everybody waits until each seat is taken. */
export function Lobby({
  game,
  open,
  state,
  notice,
}: {
  game: GameModule;
  open: OpenRoom;
  state: RoomState;
  notice: ReactNode;
}): ReactNode {
  const { t } = useTranslation(['rooms', 'common']);
  const [showsRules, setShowsRules] = useState(false);
  const { isCreator, problem } = state;
  const room = state.room!;
  const { table, inviter, seats, free, hasStarted } = room;
  const words = { game: gameName(room.game), name: inviter === undefined ? '' : playerName(table, inviter) };
  const isGuest = !isCreator && seats.length === 0;
  const amend = (isOn: boolean): unknown => open.manage({ type: 'fair-start', isOn });
  return (
    <Page title={t(isGuest && !hasStarted ? (words.name ? 'invitedBy' : 'invited') : 'title', words)}>
      <div className="columns">
        {isCreator && <RoomCode code={open.client.code} />}
        <div className="stack">
          <p className={problem ? 'problem' : 'hand room-wait'} role="status">
            {problem
              ? problemText(problem)
              : t(hasStarted ? 'paused' : isGuest ? 'takeSeat' : 'waiting', { number: free.length })}
          </p>
          {notice}
          {game.Terms && (
            <game.Terms
              view={state.connection!.snapshot().view}
              onFairStart={isCreator && !hasStarted ? amend : undefined}
            />
          )}
          <Seats open={open} room={room} isCreator={isCreator} />
          <div className="row">
            <Button look="outline" onClick={() => setShowsRules(true)}>
              {t('common:front.rules')}
            </Button>
          </div>
        </div>
        {!isCreator && !isGuest && <RoomCode code={open.client.code} />}
      </div>
      {showsRules && (
        <Dialog title={t('common:front.rules')} wide onClose={() => setShowsRules(false)}>
          <game.Rules view={state.connection!.snapshot().view} />
        </Dialog>
      )}
    </Page>
  );
}
