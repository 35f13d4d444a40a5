import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { stateOf } from '../../../game/match/match';
import { SIEGE_FORMAT } from '../../../storage/siege';
import { Button, IconButton } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { MenuDialog } from '../../shell/MenuDialog';
import { sideName } from '../../shell/players';
import { href } from '../../shell/route';
import { Rules } from '../Rules';
import type { Play } from './use-play';

export function Menu({ play: { session, match, table, act } }: { play: Play }): ReactNode {
  const { t } = useTranslation(['common', 'siege']);
  const [dialog, setDialog] = useState<'menu' | 'resign' | null>(null);
  const close = (): void => setDialog(null);
  const isOver = stateOf(match).phase === 'over';
  const people = [0, 1].filter((side) => table.seats.some((seat) => seat.side === side && !seat.computer));
  return (
    <>
      <IconButton icon="menu" label={t('menu.title')} onClick={() => setDialog('menu')} />
      {dialog === 'menu' && (
        <MenuDialog
          rules={<Rules />}
          shared={{ title: session.getState().title, make: () => SIEGE_FORMAT.make(session.getState()) }}
          onClose={close}
        >
          {!isOver && people.length > 0 && (
            <Button onClick={() => setDialog('resign')}>{t('menu.resign')}</Button>
          )}
          <a className="button" href={href('siege')}>
            {t('siege:end.another')}
          </a>
        </MenuDialog>
      )}
      {dialog === 'resign' && !isOver && (
        <Dialog title={t('menu.whoResigns')} onClose={close}>
          <div className="row">
            {people.map((side) => (
              <Button key={side} look="outline" onClick={() => act({ type: 'resign', side })}>
                {sideName(table, side)}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
