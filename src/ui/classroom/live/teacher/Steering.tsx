import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Lectern } from '../../../../classroom/live/lectern';
import type { Orders } from '../../../../classroom/live/orders';
import { Button, IconButton } from '../../../kit/Button';
import { Dialog, Question } from '../../../kit/Dialog';
import { Countdown } from '../Countdown';
import { problemText } from '../words';

const MORE_SECONDS = 120;

/** The orders that reach every table at once. */
export function Steering({ lectern, orders }: { lectern: Lectern; orders: Orders }): ReactNode {
  const { t } = useTranslation(['live', 'class']);
  const [isAsking, setAsking] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const order: (...order: Parameters<Lectern['order']>) => void = (order) =>
    void lectern.order(order).then(setRefusal);
  const isPaused = orders.pausedAt !== null;
  return (
    <>
      <Button
        look={isPaused ? 'solid' : 'outline'}
        onClick={() => order({ type: 'pause', isPaused: !isPaused })}
      >
        {t(isPaused ? 'steer.resume' : 'steer.pause')}
      </Button>
      <Button look="outline" onClick={() => order({ type: 'time', seconds: MORE_SECONDS })}>
        {t('steer.more')}
      </Button>
      <Button look="outline" onClick={() => setAsking(true)}>
        {t('steer.count')}
      </Button>
      {orders.endsAt !== null && (
        <span className="live-time">
          <Countdown orders={orders} now={lectern.now} />
          <IconButton
            icon="close"
            label={t('steer.noLimit')}
            onClick={() => order({ type: 'time', seconds: null })}
          />
        </span>
      )}
      {isAsking && (
        <Question
          question={t('steer.askCount')}
          yes={t('steer.count')}
          onYes={() => order({ type: 'count' })}
          onClose={() => setAsking(false)}
        />
      )}
      {refusal && (
        <Dialog title={t('steer.refused')} onClose={() => setRefusal(null)}>
          <p role="alert">{problemText(refusal)}</p>
        </Dialog>
      )}
    </>
  );
}
