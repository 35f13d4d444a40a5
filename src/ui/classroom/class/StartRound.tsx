import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isOpen } from '../../../classroom/class';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { useLiveClass } from '../live/teacher/LiveClass';
import type { ViewProps } from './use-class';

/** So many tables are named in the warning. */
const MOST_NAMED = 20;

/** Leads to `round`. If that has yet to be drawn and results are missing, it asks first. */
export function StartRound({ group, editor, round }: ViewProps & { round: number }): ReactNode {
  const { t } = useTranslation(['class', 'live']);
  const isLive = useLiveClass() !== null;
  const [isAsking, setAsking] = useState(false);
  const isNew = round > group.rounds.length;
  const missing =
    group.rounds[round - 2]?.flatMap((pairing, index) => (isOpen(pairing) ? [index + 1] : [])) ?? [];
  const tables = [...missing.slice(0, MOST_NAMED), ...(missing.length > MOST_NAMED ? ['…'] : [])].join(', ');
  const start = (): void => {
    setAsking(false);
    void editor.startRound(round);
  };
  const ask = isNew && missing.length > 0;
  return (
    <>
      <Button look={missing.length > 0 ? 'outline' : 'solid'} onClick={ask ? () => setAsking(true) : start}>
        {t(isNew ? 'round.start' : 'round.title', { round })}
      </Button>
      {isAsking && (
        <Dialog title={t('missing.title', { round: round - 1 })} onClose={() => setAsking(false)}>
          <p role="status">{ask ? t('missing.tables', { tables }) : t('missing.none')}</p>
          {ask && isLive && <p>{t('live:steer.countsOpen')}</p>}
          {ask && <p className="aside">{t(group.system === 'swiss' ? 'missing.swiss' : 'missing.later')}</p>}
          <div className="row">
            <Button look="solid" onClick={start}>
              {t(ask ? 'missing.start' : 'round.start', { round })}
            </Button>
            <Button look="outline" onClick={() => setAsking(false)}>
              {t('missing.wait')}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
