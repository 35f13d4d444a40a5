import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, Icon } from '../kit/Button';
import { Dialog } from '../kit/Dialog';

/** Milliseconds. */
const TICK = 250;
/** Seconds left at which the clock starts to warn. */
const HURRY = 5;

interface Props {
  seconds: number;
  /** Changes when the clock is to start again. */
  turn: unknown;
  isRunning: boolean;
  onTimeUp(): void;
}

/** Stands still while the page is hidden or any dialog lies over it. A tap pauses. */
export function TurnClock({ seconds, turn, isRunning, onTimeUp }: Props): ReactNode {
  const { t } = useTranslation();
  const [used, setUsed] = useState({ turn, milliseconds: 0 });
  const [isPaused, setPaused] = useState(false);
  const spent = used.turn === turn ? used.milliseconds : 0;
  const tick = useEffectEvent(() => {
    if (document.hidden || document.querySelector('dialog[open]')) return;
    setUsed((old) => ({ turn, milliseconds: (old.turn === turn ? old.milliseconds : 0) + TICK }));
  });
  const isUp = spent >= seconds * 1000;
  const report = useEffectEvent(onTimeUp);
  useEffect(() => void (isUp && report()), [isUp]);
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(tick, TICK);
    return () => clearInterval(timer);
  }, [turn, isRunning]);
  const left = Math.max(0, Math.ceil(seconds - spent / 1000));
  return (
    <>
      <Button className={left <= HURRY ? 'clock hurry' : 'clock'} onClick={() => setPaused(true)}>
        <Icon icon="pause" />
        <span className="unseen">{t('clock.pause')}</span>
        <span role="timer">{`${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`}</span>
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
