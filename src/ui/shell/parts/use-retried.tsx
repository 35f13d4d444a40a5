import { useState, type DependencyList, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../kit/Button';
import { useLoaded } from '../use-loaded';

/** `useLoaded` for a piece of a page. If the person gives up on it, the second value says so, to be shown in its place. */
export function useRetried<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  keys: DependencyList,
): [Value | undefined, ReactNode] {
  const { t } = useTranslation();
  const [tries, setTries] = useState(0);
  const [isGivenUp, setGivenUp] = useState(false);
  const value = useLoaded(
    (signal) => (setGivenUp(false), load(signal)),
    [...keys, tries],
    () => setGivenUp(true),
  );
  const gap = isGivenUp && (
    <div className="row">
      <p className="problem">{t('missing.gap')}</p>
      <Button look="outline" onClick={() => setTries(tries + 1)}>
        {t('missing.retry')}
      </Button>
    </div>
  );
  return [value, gap];
}
