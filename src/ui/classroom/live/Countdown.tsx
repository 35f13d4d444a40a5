import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { timeLeft, type Orders } from '../../../classroom/live/orders';
import { minutesAndSeconds } from '../../shell/TurnClock';
import { useNow } from '../../shell/use-now';

/** The time until the games are counted, if the teacher has set one. */
export function Countdown({ orders, now }: { orders: Orders; now(): number }): ReactNode {
  const { t } = useTranslation('live');
  const left = timeLeft(orders, useNow(now, orders.endsAt === null ? null : 250));
  return (
    left !== null && (
      <b role="timer" className="live-countdown">
        {left > 0 ? minutesAndSeconds(Math.ceil(left / 1000)) : t('timeUp')}
      </b>
    )
  );
}
