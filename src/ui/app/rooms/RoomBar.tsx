import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RoomState } from '../../../host/room/client';
import type { RoomSnapshot } from '../../../host/room/protocol';
import { Button } from '../../kit/Button';
import { listed } from '../../shell/i18n';
import { playerName } from '../../shell/players';
import { problemText } from './words';

/** Milliseconds after which a move that has not been answered is worth a word. */
const SLOW = 600;

function useIsLasting(isOn: boolean): boolean {
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasted(isOn), isOn ? SLOW : 0);
    return () => clearTimeout(timer);
  }, [isOn]);
  return isOn && hasLasted;
}

/** Whether this device's last proposal has gone and left the game as it was. */
function useWasDeclined({ proposal, moment, seats, standIn }: RoomSnapshot): [boolean, () => void] {
  const [askedAt, setAskedAt] = useState<number | null>(null);
  const [withdrawn, setWithdrawn] = useState(false);
  const isAsking = proposal !== null && seats.includes(proposal.seat);
  const [was, setWas] = useState(isAsking);
  if (was !== isAsking) {
    setWas(isAsking);
    if (isAsking) setAskedAt(moment);
    if (isAsking) setWithdrawn(false);
  }
  return [askedAt === moment && !proposal && !withdrawn && standIn !== 'request', () => setWithdrawn(true)];
}

/** One line on the room: whose seat is played here, who is away, and whatever holds the game up. */
export function RoomBar({
  code,
  state,
  isUnseated,
  onOpen,
}: {
  code: string;
  state: RoomState;
  isUnseated: boolean;
  onOpen(): void;
}): ReactNode {
  const { t } = useTranslation(['rooms', 'common']);
  const { problem, isSending, connection } = state;
  const room = state.room!;
  const { table, seats, connected, proposal, revision } = room;
  const isSlow = useIsLasting(isSending);
  const isTroubled = useIsLasting(problem !== null);
  const [wasDeclined, noteWithdrawal] = useWasDeclined(room);
  const names = (some: readonly number[]): string => listed(some.map((seat) => playerName(table, seat)));
  const others = [...table.seats.keys()].filter(
    (seat) => !table.seats[seat]!.computer && !seats.includes(seat),
  );
  const away = others.filter((seat) => !connected.includes(seat));
  const isAsking = proposal !== null && seats.includes(proposal.seat);

  const news = (): ReactNode => {
    if (isTroubled) return <mark>{`${problemText(problem!)} ${isSending ? t('bar.pending') : ''}`}</mark>;
    if (isSlow) return t('bar.sending');
    if (isAsking) return <mark>{t('bar.asking', { names: names(proposal.waiting) })}</mark>;
    if (away.length > 0) return <mark>{t('bar.away', { names: names(away) })}</mark>;
    if (wasDeclined) return <mark>{t('bar.declined')}</mark>;
    const computers = [...table.seats.keys()].filter((seat) => table.seats[seat]!.computer);
    return [
      others.length > 0 && t('bar.connected', { names: names(others) }),
      computers.length > 0 && t('bar.computers', { names: names(computers) }),
    ]
      .filter(Boolean)
      .join(' ');
  };
  const withdraw = (): void => {
    noteWithdrawal();
    void connection!.send(proposal!.seat, { type: 'answer', agrees: false }, revision);
  };
  return (
    <div className="game-bar">
      <p role="status">
        <b>
          {seats.length > 0
            ? t('common:post.you', { names: names(seats) })
            : t(isUnseated ? 'unseated' : 'bar.watching')}
        </b>{' '}
        {news()}
      </p>
      {isAsking ? (
        <Button onClick={withdraw}>{t('bar.withdraw')}</Button>
      ) : (
        <Button className="room-button" aria-label={t('room', { code })} onClick={onOpen}>
          {code}
        </Button>
      )}
    </div>
  );
}
