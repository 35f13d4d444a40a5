import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { peopleAt } from '../../game/match/table';
import type { GameTypes } from '../../host/definition';
import { postPolicy, senders } from '../../host/post';
import { Button } from '../kit/Button';
import { useArrival } from './arrivals';
import { Consent } from './Consent';
import { downloadJson } from './download';
import { hostHere, type GameModule } from './game';
import { InviteButton } from './InviteButton';
import { outgoingOf, type Outgoing } from './outgoing';
import { Page } from './Page';
import { PostBar } from './PostBar';
import { href } from './route';
import { SavedGameContext, type SavedGame } from './saved-game';
import { SaveWarning } from './SaveWarning';
import { shareBySheet } from './send';
import { openSession, storeIn, type Session } from './session';
import { ShareDialog } from './ShareDialog';
import { useTickets } from './tickets';
import { useLoaded } from './use-loaded';

function Hosted({ game, session }: { game: GameModule; session: Session }): ReactNode {
  const { t } = useTranslation();
  const { definition } = game;
  const { id, uid, title, postSeats } = useStore(
    session,
    useShallow(({ id, uid, title, postSeats }) => ({ id, uid, title, postSeats })),
  );
  const [arrival] = useState(() => {
    const last = useArrival.getState();
    return last?.id === id ? { ...last, held: session.getState().match.log.length } : null;
  });
  // It has been told, and coming back to the game later is no arrival.
  useEffect(() => useArrival.setState((last) => last && { ...last, id: '' }, true), []);
  const [sharing, setSharing] = useState<Outgoing | null>(null);
  const connection = useMemo(() => {
    const post = postSeats && { seats: postSeats, policy: postPolicy(game.definition, postSeats) };
    return hostHere(game, session.getState().match, { store: storeIn(session, game.onMove), ...post });
  }, [game, session, postSeats]);

  const isLesson = useStore(session, ({ match: { setup } }) => 'lesson' in setup && Boolean(setup.lesson));
  const naming: SavedGame['naming'] = {
    seats: connection.seats,
    async rename(seat, name) {
      const ruling = await connection.rename(seat, name);
      if (ruling.ok && !postSeats) game.onRenamed?.(session.getState().match.setup);
      return ruling;
    },
  };
  const outgoing = (): Outgoing => outgoingOf(game, session.getState());
  const send = async (): Promise<void> => {
    if (!postSeats) session.setState(({ match }) => ({ postSeats: senders(definition, match) }));
    const sent = outgoing();
    if (!(await shareBySheet(sent))) setSharing(sent);
  };
  const menu = (onClose: () => void): ReactNode => {
    const { table, over } = connection.snapshot();
    if (peopleAt(table).length < 2 || (over && !postSeats)) return null;
    const deed = postSeats ? () => session.setState({ postSeats: undefined }) : send;
    const { setup, log } = session.getState().match;
    // A lesson's game gets a room only from its teacher.
    const mayInvite = !over && definition.isOpen && !isLesson;
    return (
      <>
        {mayInvite && (
          <InviteButton to={() => ({ game: definition.kind, setup, log, from: id, seat: postSeats?.[0] })} />
        )}
        <Button onClick={() => (onClose(), deed())}>{t(postSeats ? 'post.here' : 'post.send')}</Button>
      </>
    );
  };
  const room = useTickets((tickets) => Object.keys(tickets).findLast((code) => tickets[code]!.from === id));
  const bar = room ? (
    <div className="game-bar">
      <p role="status">
        <mark>{t('moved.text')}</mark>
      </p>
      <a className="button solid" href={href('room', room)}>
        {t('moved.go')}
      </a>
    </div>
  ) : (
    (postSeats || arrival) && (
      <PostBar
        game={game}
        connection={connection}
        isByPost={Boolean(postSeats)}
        arrival={arrival}
        onSend={send}
      />
    )
  );
  return (
    <SavedGameContext value={{ id, uid, title, outgoing, menu, bar, naming: isLesson ? undefined : naming }}>
      {/* Other seats are another connection, whose revisions start again. */}
      <game.Screen key={String(postSeats)} connection={connection} />
      <Consent connection={connection} />
      <SaveWarning session={session} />
      {sharing && (
        <ShareDialog title={sharing.name} document={sharing.document} onClose={() => setSharing(null)} />
      )}
    </SavedGameContext>
  );
}

/** Hosts the game afresh when another tab's version of it has taken its place. */
function Followed(props: { game: GameModule; session: Session }): ReactNode {
  return <Hosted key={useStore(props.session, ({ overtakings }) => overtakings)} {...props} />;
}

/** Opens a game from the shelf and hosts it, or says why it cannot and offers what was stored. */
export function GameRoute<G extends GameTypes>({ game, id }: { game: GameModule<G>; id: string }): ReactNode {
  const { t } = useTranslation();
  const arrivals = useArrival((arrival) => arrival?.count);
  const opened = useLoaded(
    async () => ({ ...(await openSession(game.definition, id)), arrivals }),
    [game, id, arrivals],
  );
  if (!opened) return null;
  if (opened.ok) return <Followed key={opened.arrivals} game={game} session={opened.value} />;
  return (
    <Page title={t('open.title')}>
      <p role="alert">{t(`open.${opened.code}`, { where: 'where' in opened ? opened.where : '' })}</p>
      {'document' in opened && (
        <div className="row">
          <Button look="outline" onClick={() => downloadJson(id, opened.document)}>
            {t('open.raw')}
          </Button>
        </div>
      )}
    </Page>
  );
}
