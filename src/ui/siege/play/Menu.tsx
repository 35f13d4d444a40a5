import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../../kit/Button';
import { MenuDialog } from '../../shell/MenuDialog';
import { sideName } from '../../shell/players';
import { ResignDialog } from '../../shell/ResignDialog';
import { href } from '../../shell/route';
import { Rules } from '../Rules';
import type { Play } from './use-play';

export function Menu({ play: { table, seats, isOver, act } }: { play: Play }): ReactNode {
  const { t } = useTranslation(['common', 'siege']);
  const [dialog, setDialog] = useState<'menu' | 'resign' | null>(null);
  const close = (): void => setDialog(null);
  // A side resigns as one, so one seat stands for each.
  const people = [0, 1].flatMap((side) => seats.find((seat) => table.seats[seat]!.side === side) ?? []);
  return (
    <>
      <IconButton icon="menu" label={t('menu.title')} onClick={() => setDialog('menu')} />
      {dialog === 'menu' && (
        <MenuDialog rules={<Rules />} onClose={close}>
          {!isOver && people.length > 0 && (
            <Button onClick={() => setDialog('resign')}>{t('menu.resign')}</Button>
          )}
          <a className="button" href={href('siege')}>
            {t('siege:end.another')}
          </a>
        </MenuDialog>
      )}
      {dialog === 'resign' && !isOver && (
        <ResignDialog
          seats={people}
          nameOf={(seat) => sideName(table, table.seats[seat]!.side)}
          onResign={(seat) => act({ type: 'resign' }, seat)}
          onClose={close}
        />
      )}
    </>
  );
}
