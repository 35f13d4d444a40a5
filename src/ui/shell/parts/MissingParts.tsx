import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { useWaits } from './retry';

/** A dialog, so that it is seen over any other, and what is under it stays as it was. */
export function MissingParts(): ReactNode {
  const { t } = useTranslation();
  const waits = [...useWaits().values()];
  if (waits.length === 0) return null;
  const isTrying = waits.every((wait) => wait.isTrying);
  const mayNeedReload = waits.some(({ missing }) => missing.mayNeedReload);
  return (
    <Dialog title={t('missing.title')} onClose={() => waits.forEach((wait) => wait.giveUp())}>
      <p role="alert">
        {t(isTrying ? 'missing.trying' : mayNeedReload ? 'missing.outdated' : 'missing.advice')}
      </p>
      <div className="row">
        <Button
          look="solid"
          aria-disabled={isTrying}
          onClick={() => waits.forEach((wait) => wait.tryAgain())}
        >
          {t('missing.retry')}
        </Button>
        {mayNeedReload && (
          <Button look="outline" onClick={() => location.reload()}>
            {t('failure.reload')}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
