import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../kit/Dialog';
import { href } from '../shell/route';
import { GAMES } from './games';

/** The other games, which are fetched only when one is chosen. */
export function BoxDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useTranslation();
  return (
    <Dialog title={t('front.box')} onClose={onClose}>
      {Object.entries(GAMES).map(
        ([name, { sketch }]) =>
          sketch && (
            <a key={name} className="card" href={href(name)}>
              <svg className="icon box-sketch" viewBox="0 0 64 40" aria-hidden>
                <path d={sketch} />
              </svg>
              <span className="hand">{t(`box.${name}.title` as 'box.siege.title')}</span>
              <small>{t(`box.${name}.text` as 'box.siege.text')}</small>
            </a>
          ),
      )}
    </Dialog>
  );
}
