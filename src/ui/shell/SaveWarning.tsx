import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { isLockedSave } from '../../storage/lock';
import { Button, IconButton } from '../kit/Button';
import { downloadJson } from './download';
import { documentOf, isFromTab, type Session } from './session';

export function SaveWarning({ session }: { session: Session }): ReactNode {
  const { t } = useTranslation();
  const warning = useStore(session, (state) => state.warning);
  const [seen, setSeen] = useState<typeof warning>(null);
  // Once saving works again, the next failure is news.
  if (seen && seen !== warning) setSeen(null);
  if (!warning || warning === seen) return null;
  return (
    <div className="banner" role="alert">
      <p>{t(`saving.${warning}`)}</p>
      {!isFromTab(warning) && !isLockedSave(documentOf(session)) && (
        <Button
          look="outline"
          onClick={() => downloadJson(session.getState().definition.kind, documentOf(session))}
        >
          {t('saving.toFile')}
        </Button>
      )}
      <IconButton
        icon="close"
        label={t('kit.close')}
        onClick={() => (isFromTab(warning) ? session.setState({ warning: null }) : setSeen(warning))}
      />
    </div>
  );
}
