import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { listIds, readRecord } from '../../storage/shelf';
import { Button } from '../kit/Button';
import { lazyDialog } from '../shell/parts';
import { invite, useRooms } from '../shell/rooms';
import { href } from '../shell/route';
import { LanguageSelect } from '../shell/settings';
import { openRooms, useTickets } from '../shell/tickets';
import { useLoaded } from '../shell/use-loaded';
import { BoxDialog } from './BoxDialog';
import picture from './front-picture.svg?raw';
import { useOfflineCopy } from './offline';
import { PlayButton } from './PlayButton';

const LevelDialog = lazyDialog(() => import('../battles/computer/LevelDialog'));
const JoinDialog = lazyDialog(() => import('./rooms/JoinDialog'));

const PICTURE = { __html: picture };

type Linked = 'setup' | 'learn' | 'rules' | 'puzzles' | 'maps' | 'shelf' | 'teachers';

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
  const link = (screen: Linked, look = 'word'): ReactNode => (
    <a className={`button ${look}`} href={href(screen)}>
      {t(`front.${screen}`)}
    </a>
  );
  return (
    <main className="squared front">
      <div className="front-title">
        <h1>{t('front.title')}</h1>
        <p className="hand">{t('front.pitch')}</p>
      </div>
      {/* Drawn beforehand, which spares the front page all the code that lays out a map. */}
      <div className="front-picture" dangerouslySetInnerHTML={PICTURE} />
      <div className="front-actions">
        <PlayButton />
        <div className="row front-next">
          {last && (
            <a className="button outline" href={href(...last)}>
              {t('front.resume')}
            </a>
          )}
          {link('learn', 'outline')}
        </div>
        <div className="row">
          <Button onClick={() => setDialog('levels')}>{t('front.computer')}</Button>
          {link('setup')}
          {hasRooms && (
            <span className="row">
              <Button onClick={() => invite({ game: 'battles' })}>{t('front.invite')}</Button>
              <Button onClick={() => setDialog('join')}>{t('front.join')}</Button>
            </span>
          )}
        </div>
      </div>
      <nav className="row front-more">
        {link('rules')}
        {link('puzzles')}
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
