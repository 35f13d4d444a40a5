import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../kit/Dialog';
import { CodeForm } from './CodeForm';

export default function JoinDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useTranslation();
  return (
    <Dialog title={t('front.join')} onClose={onClose}>
      <CodeForm />
    </Dialog>
  );
}
