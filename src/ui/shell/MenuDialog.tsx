import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { href } from './route';
import { useSavedGame } from './saved-game';
import { LanguageSelect, SoundTick } from './settings';
import { ShareDialog } from './ShareDialog';

interface Props {
  rules: ReactNode;
  /** The game may not be passed on. */
  isLocked?: boolean;
  /** The game's own switches. */
  settings?: ReactNode;
  /** The game's own buttons. */
  children?: ReactNode;
  onClose(): void;
}

/** The menu of any game. */
export function MenuDialog({ rules, isLocked = false, settings, children, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const saved = useSavedGame();
  const shared = isLocked ? null : saved;
  const [dialog, setDialog] = useState<'menu' | 'rules' | 'share'>('menu');
  if (dialog === 'share' && shared?.outgoing) {
    const { name, document } = shared.outgoing();
    return <ShareDialog title={name} document={document} onClose={onClose} />;
  }
  return (
    <Dialog key={dialog} title={t(dialog === 'rules' ? 'front.rules' : 'menu.title')} wide onClose={onClose}>
      {dialog === 'rules' ? (
        rules
      ) : (
        <div className="columns">
          <div className="menu">
            <Button onClick={() => setDialog('rules')}>{t('front.rules')}</Button>
            {children}
            {shared?.menu?.(onClose)}
            {shared?.outgoing && <Button onClick={() => setDialog('share')}>{t('menu.share')}</Button>}
            <a className="button" href={href()}>
              {t('menu.leave')}
            </a>
          </div>
          <div className="menu">
            <LanguageSelect />
            <SoundTick />
            {settings}
          </div>
        </div>
      )}
    </Dialog>
  );
}
