import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../kit/Button';
import { Question } from '../../kit/Dialog';
import { href } from '../../shell/route';
import { forgetRoom, openRooms, useTickets } from '../../shell/tickets';
import { When } from '../shelf/When';
import { gameName } from './words';
import './rooms.css';

/** The shelf's cards for rooms. A finished game has an ordinary card as well. */
export function RoomCards(): ReactNode {
  const { t } = useTranslation('rooms');
  const [doomed, setDoomed] = useState<string | null>(null);
  const rooms = openRooms(useTickets());
  return (
    <>
      {rooms.map(({ code, face, updated }) => (
        <li key={code} className="card game-card">
          <a className="game-face" href={href('room', code)}>
            <span className="picture squared room-code">{code}</span>
            <h2>{t('title', { game: gameName(face.game) })}</h2>
            <p className="hand game-players" dir="auto">
              {face.players}
            </p>
            <p>{face.progress}</p>
            <When time={updated} />
          </a>
          <div className="game-deeds" role="group" aria-label={t('room', { code })}>
            <Button onClick={() => setDoomed(code)}>{t('forget')}</Button>
          </div>
        </li>
      ))}
      {doomed && (
        <Question
          question={t('forgetAsk')}
          yes={t('forget')}
          onYes={() => forgetRoom(doomed)}
          onClose={() => setDoomed(null)}
        />
      )}
    </>
  );
}
