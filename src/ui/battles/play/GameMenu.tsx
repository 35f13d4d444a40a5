import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../kit/Button';
import { lazyDialog } from '../../shell/parts';
import type { Play } from './play';

const MenuDialogs = lazyDialog(() => import('./MenuDialogs'));

export function GameMenu({ play }: { play: Play }): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="menu" label={t('menu.title')} onClick={() => setOpen(true)} />
      {isOpen && <MenuDialogs play={play} onClose={() => setOpen(false)} />}
    </>
  );
}
