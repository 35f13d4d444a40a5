import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Battles } from '../../../host/battles/definition';
import type { Connection } from '../../../host/connection';
import type { RoomState } from '../../../host/room/client';
import { parseCode } from '../../../host/room/code';
import type { RoomSnapshot } from '../../../host/room/protocol';
import { Review } from '../../battles/review';
import { Alert } from '../../kit/Alert';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { Consent } from '../../shell/Consent';
import type { GameModule } from '../../shell/game';
import { Page } from '../../shell/Page';
import { playerName } from '../../shell/players';
import { useIsStatic } from '../../shell/rooms';
import { goInstead, useRoute, type ScreenProps } from '../../shell/route';
import { SavedGameContext } from '../../shell/saved-game';
import { useLoaded } from '../../shell/use-loaded';
import { loadGame } from '../games';
import { CodeForm } from './CodeForm';
import { Lobby } from './Lobby';
import { RoomBar } from './RoomBar';
import { RoomCode } from './RoomCode';
import { Seats } from './Seats';
import { useRoom, type OpenRoom } from './use-room';
import { useShelving } from './use-shelving';
import { problemText } from './words';
import './rooms.css';

/** The tab says whose turn it is, for somebody who has gone to another. */
function useTurnInTitle({ table, actors, seats, proposal }: RoomSnapshot): void {
  const { t } = useTranslation(['rooms', 'common']);
  const awaited = proposal?.waiting ?? actors;
  const isOwn = awaited.some((seat) => seats.includes(seat));
  const turn = isOwn
    ? t('tab.own')
    : awaited.length > 0 && t('tab.other', { name: playerName(table, awaited[0]!) });
  useEffect(() => {
    const usual = document.title;
    if (turn) document.title = `${turn} · ${usual}`;
    return () => void (document.title = usual);
  }, [turn]);
}

function InRoom({ game, open, state }: { game: GameModule; open: OpenRoom; state: RoomState }): ReactNode {
  const { t } = useTranslation('rooms');
  const [room, connection] = [state.room!, state.connection!];
  const { code } = open.client;
  const [showsRoom, setShowsRoom] = useState(false);
  const id = useShelving(open, game, room, connection, state.problem === null);
  useTurnInTitle(room);
  const [hadSeat, setHadSeat] = useState(false);
  if (room.seats.length > 0 && !hadSeat) setHadSeat(true);
  const isUnseated = hadSeat && room.seats.length === 0 && room.hasStarted;
  const asksReview = useRoute()[2] === 'review';
  const isReviewing = asksReview && room.over && room.game === 'battles';
  useEffect(
    () => void (asksReview && !isReviewing && goInstead('room', code)),
    [asksReview, isReviewing, code],
  );
  if (room.free.length > 0) {
    if (showsRoom) setShowsRoom(false);
    return (
      <Lobby game={game} open={open} state={state} notice={isUnseated && <Alert>{t('unseated')}</Alert>} />
    );
  }
  const bar = <RoomBar code={code} state={state} isUnseated={isUnseated} onOpen={() => setShowsRoom(true)} />;
  const menu = (onClose: () => void): ReactNode => (
    <Button onClick={() => (onClose(), setShowsRoom(true))}>{t('thisRoom')}</Button>
  );
  return (
    <SavedGameContext value={{ id, title: '', bar, menu, route: ['room', code], naming: connection }}>
      {isReviewing ? (
        <Review connection={connection as Connection<Battles>} />
      ) : (
        <div className={state.isSending && state.problem ? 'room-game is-held-up' : 'room-game'}>
          <game.Screen key={`${room.rematches} ${room.seats}`} connection={connection} />
        </div>
      )}
      <Consent connection={connection} />
      {showsRoom && (
        <Dialog title={t('thisRoom')} wide onClose={() => setShowsRoom(false)}>
          <div className="columns">
            <Seats open={open} room={room} isCreator={state.isCreator} />
            <RoomCode code={code} />
          </div>
        </Dialog>
      )}
    </SavedGameContext>
  );
}

function Outside({ problem, typed }: { problem: string | null; typed: string }): ReactNode {
  const { t } = useTranslation(['rooms', 'common']);
  return (
    <Page title={t('common:front.join')}>
      <p role={problem ? 'alert' : 'status'}>{problem ? problemText(problem) : t('joining')}</p>
      {problem === 'no-such-room' && <CodeForm typed={typed} />}
    </Page>
  );
}

function Opened({ open }: { open: OpenRoom }): ReactNode {
  const { client } = open;
  const state = useSyncExternalStore(client.subscribe, () => client.state);
  const kind = state.room?.game;
  const game = useLoaded(async (signal) => kind && loadGame(kind, signal), [kind]);
  const isLesson = state.problem === 'is-lesson';
  useEffect(() => void (isLesson && goInstead('lesson', client.code)), [isLesson, client]);
  if (isLesson) return null;
  const isShutOut = state.problem === 'no-such-room' || state.problem === 'closed';
  if (!game || isShutOut) return <Outside problem={state.problem} typed={client.code} />;
  return <InRoom game={game} open={open} state={state} />;
}

function Room({ code }: { code: string }): ReactNode {
  const open = useRoom(code);
  return open && <Opened open={open} />;
}

/** `#/room/CODE`. */
export default function RoomPage({ path: [typed = ''] }: ScreenProps): ReactNode {
  const code = parseCode(typed);
  if (useIsStatic()) return <Outside problem="static" typed="" />;
  return code ? <Room code={code} /> : <Outside problem="no-such-room" typed="" />;
}
