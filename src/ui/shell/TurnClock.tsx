import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { clamp } from '../../base/arithmetic';
import type { Connection } from '../../host/connection';
import { Button, Icon } from '../kit/Button';
import { Dialog, useOpenDialogs } from '../kit/Dialog';
import { usePause, useSnapshot } from './game';
import { useNow } from './use-now';

/** Milliseconds. */
const TICK = 250;
/** Seconds left at which the clock starts to warn. */
const HURRY = 5;

export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

function onVisibility(onChange: () => void): () => void {
  document.addEventListener('visibilitychange', onChange);
  return () => document.removeEventListener('visibilitychange', onChange);
}

/** Shows the host's clock, and asks it to stand still while the page is hidden or a dialog lies over it. A tap pauses. */
export function TurnClock({ connection }: { connection: Connection }): ReactNode {
  const { t } = useTranslation();
  const { table, deadline, pausedAt } = useSnapshot(connection);
  const [isPaused, setPaused] = useState(false);
  const now = useNow(Date.now, TICK);
  const isHidden = useSyncExternalStore(onVisibility, () => document.hidden);
  usePause(connection, useOpenDialogs() > 0 || isHidden);
  const isRunning = deadline !== null;
  const left = clamp(Math.ceil(((deadline ?? Infinity) - (pausedAt ?? now)) / 1000), 0, table.clock!);
  return (
    <>
      <Button
        className={left <= HURRY ? 'clock hurry' : 'clock'}
        onClick={() => setPaused(Boolean(connection.pause))}
      >
        {connection.pause && <Icon icon="pause" />}
        <span className="unseen">{t(connection.pause ? 'clock.pause' : 'clock.title')}</span>
        <span role="timer">{minutesAndSeconds(left)}</span>
      </Button>
      <span className="unseen" role="status">
        {isRunning && left <= HURRY && t('clock.hurry')}
      </span>
      {isPaused && (
        <Dialog title={t('clock.paused')} onClose={() => setPaused(false)}>
          <Button look="solid" onClick={() => setPaused(false)}>
            {t('clock.resume')}
          </Button>
        </Dialog>
      )}
    </>
  );
}
