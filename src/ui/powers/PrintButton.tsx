import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../kit/Button';

const PrintDialog = lazy(() => import('./cards/PrintDialog'));

export function PrintButton(): ReactNode {
  const { t } = useTranslation('powers');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('setup.print')}</Button>
      <Suspense>{isOpen && <PrintDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
