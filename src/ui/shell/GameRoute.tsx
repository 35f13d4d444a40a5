import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { GameTypes } from '../../host/definition';
import { Button } from '../kit/Button';
import { downloadJson } from './download';
import { hostHere, type GameModule } from './game';
import { Page } from './Page';
import { SavedGameContext } from './saved-game';
import { SaveWarning } from './SaveWarning';
import { documentOf, openSession, storeIn, type Session } from './session';
import { useLoaded } from './use-loaded';

type Playable<G extends GameTypes> = Pick<GameModule<G>, 'definition' | 'workers' | 'Screen'>;

function Hosted({ game, session }: { game: Playable<GameTypes>; session: Session }): ReactNode {
  const connection = useMemo(
    () => hostHere(game, session.getState().match, { store: storeIn(session) }),
    [game, session],
  );
  const id = useStore(session, (state) => state.id);
  const title = useStore(session, (state) => state.title);
  const saved = useMemo(() => ({ id, title, document: () => documentOf(session) }), [id, title, session]);
  return (
    <SavedGameContext value={saved}>
      <game.Screen connection={connection} />
      <SaveWarning session={session} />
    </SavedGameContext>
  );
}

/** Opens a game from the shelf and hosts it, or says why it cannot and offers what was stored. */
export function GameRoute<G extends GameTypes>({ game, id }: { game: Playable<G>; id: string }): ReactNode {
  const { t } = useTranslation();
  const opened = useLoaded(() => openSession(game.definition, id), [game, id]);
  if (!opened) return null;
  if (opened.ok) return <Hosted game={game} session={opened.value} />;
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
