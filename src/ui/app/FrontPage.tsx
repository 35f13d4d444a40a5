import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { classicSetup } from '../../game/battles/setup';
import { BATTLES } from '../../host/battles/definition';
import { listIds, readRecord } from '../../storage/shelf';
import { LevelDialog } from '../battles/computer/LevelDialog';
import { ExamplePicture } from '../battles/rules/ExamplePicture';
import { Button } from '../kit/Button';
import { lazyDialog } from '../shell/parts';
import { invite, useRooms } from '../shell/rooms';
import { href } from '../shell/route';
import { beginGame } from '../shell/session';
import { LanguageSelect } from '../shell/settings';
import { useLoaded } from '../shell/use-loaded';
import { BoxDialog } from './BoxDialog';
import { useOfflineCopy } from './offline';
import { openRooms, useTickets } from '../shell/tickets';

const JoinDialog = lazyDialog(() => import('./rooms/JoinDialog'));

/** Milliseconds. A room's game is put on the shelf just after it ends, and the room is still where to go back to. */
const SHELVING_TIME = 5000;

/** The route of whatever was played last: a game of Battles on the shelf, or a room. */
async function lastGame(): Promise<string[] | null> {
  const ids = await listIds('battles');
  const record = ids.ok && ids.value[0] ? await readRecord(ids.value[0]) : null;
  const shelved = record?.ok ? record.value : null;
  const [room] = openRooms(useTickets.getState());
  if (room && room.updated + SHELVING_TIME > (shelved?.updated ?? 0)) return ['room', room.code];
  return shelved && ['battles', shelved.id];
}

export function FrontPage(): ReactNode {
  const { t } = useTranslation();
  const [dialog, setDialog] = useState<'levels' | 'box' | 'join' | null>(null);
  const last = useLoaded(lastGame, []);
  const hasRooms = useRooms() !== null;
  const copy = useOfflineCopy();
  const link = (screen: 'setup' | 'learn' | 'rules' | 'maps' | 'shelf' | 'teachers'): ReactNode => (
    <a className="button" href={href(screen)}>
      {t(`front.${screen}`)}
    </a>
  );
  return (
    <main className="squared front">
      <div className="front-title">
        <h1>{t('front.title')}</h1>
        <p className="hand">{t('front.pitch')}</p>
      </div>
      <div className="front-picture">
        <ExamplePicture step="attack" />
      </div>
      <div className="front-actions">
        <Button
          look="solid"
          className="front-play"
          onClick={() => beginGame(BATTLES, classicSetup(), { isBlank: true })}
        >
          {t('front.play')}
        </Button>
        <div className="row">
          {last ? (
            <a className="button" href={href(...last)}>
              {t('front.resume')}
            </a>
          ) : null}
          <Button onClick={() => setDialog('levels')}>{t('front.computer')}</Button>
          {hasRooms && <Button onClick={() => invite({ game: 'battles' })}>{t('front.invite')}</Button>}
          {hasRooms && <Button onClick={() => setDialog('join')}>{t('front.join')}</Button>}
          {link('setup')}
          {link('learn')}
        </div>
      </div>
      <nav className="row front-more">
        {link('rules')}
        {link('maps')}
        {link('shelf')}
        {link('teachers')}
        <Button onClick={() => setDialog('box')}>{t('front.box')}</Button>
        <LanguageSelect />
      </nav>
      <p className="front-offline" aria-live="polite">
        {copy && t(`offline.${copy}`)}
      </p>
      {dialog === 'levels' && <LevelDialog onClose={() => setDialog(null)} />}
      {dialog === 'box' && <BoxDialog onClose={() => setDialog(null)} />}
      {dialog === 'join' && <JoinDialog onClose={() => setDialog(null)} />}
    </main>
  );
}
