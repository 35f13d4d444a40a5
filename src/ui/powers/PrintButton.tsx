import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Edition } from '../../game/powers/editions';
import { Button } from '../kit/Button';
import { lazyDialog } from '../shell/parts';

const PrintDialog = lazyDialog(() => import('./cards/PrintDialog'));

export function PrintButton({ edition }: { edition?: Edition }): ReactNode {
  const { t } = useTranslation('powers');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('setup.print')}</Button>
      {isOpen && <PrintDialog edition={edition} onClose={() => setOpen(false)} />}
    </>
  );
}
