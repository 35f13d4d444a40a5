import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Connection } from '../../host/connection';
import { Button, IconButton } from '../kit/Button';
import type { Arrival } from './arrivals';
import { usePause, useSnapshot, type GameModule } from './game';
import { listed } from './i18n';
import { playerName } from './players';

interface Props {
  game: GameModule;
  connection: Connection;
  isByPost: boolean;
  /** The link or file that opened this game, and how many moves the game had then. */
  arrival: (Arrival & { readonly held: number }) | null;
  onSend(): void;
}

/** What a link did to a game, whose seat is played here, and the way to pass a game by post on. */
export function PostBar({ game, connection, isByPost, arrival, onSend }: Props): ReactNode {
  const { t } = useTranslation();
  const { table, view, actors, over, moment, standIn } = useSnapshot(connection);
  const [isRead, setRead] = useState(false);
  const absent = actors.filter((seat) => !table.seats[seat]!.computer && !connection.seats.includes(seat));
  // The clock would otherwise move for somebody who has not even been sent the game.
  usePause(connection, absent.length > 0 && standIn !== 'request');

  const names = (seats: readonly number[]): string => listed(seats.map((seat) => playerName(table, seat)));
  const fresh = moment === 0 && !isRead ? arrival : null;
  const warning =
    fresh?.relation === 'older' || fresh?.relation === 'fork'
      ? t(`post.${fresh.relation}`, { ...fresh })
      : '';
  const isNews = fresh?.relation === 'newer' || (isByPost && fresh?.relation === 'unrelated');
  const news = isNews ? game.faceOf(view, table).news : '';
  if (!isByPost && !warning && !news) return null;
  const isToSend = isByPost && (absent.length > 0 || (over && !fresh));
  return (
    <div className="game-bar">
      <p role="status">
        {isByPost && connection.seats.length > 0 && (
          <b>{t('post.you', { names: names(connection.seats) })}</b>
        )}{' '}
        {warning ? (
          <mark>{warning}</mark>
        ) : absent.length > 0 ? (
          t('post.theirs', { names: names(absent) })
        ) : (
          news
        )}
      </p>
      {isToSend && (
        <Button look="solid" onClick={onSend}>
          {t('post.send')}
        </Button>
      )}
      {!isByPost && <IconButton icon="close" label={t('kit.close')} onClick={() => setRead(true)} />}
    </div>
  );
}
