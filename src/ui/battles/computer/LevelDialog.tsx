import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { classicSetup } from '../../../game/battles/setup';
import { LEVELS, plainSeats, tableOf, type Level } from '../../../game/match/table';
import { BATTLES } from '../../../host/battles/definition';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { beginGame } from '../../shell/session';

function challenge(computer: Level): void {
  const seats = plainSeats([0, 1]).map((seat) => (seat.side === 1 ? { ...seat, computer } : seat));
  beginGame(BATTLES, { ...classicSetup(), table: tableOf(seats) }, { isBlank: true });
}

export function LevelDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useTranslation();
  return (
    <Dialog title={t('front.computer')} onClose={onClose}>
      {LEVELS.map((level) => (
        <Button key={level} look="outline" onClick={() => challenge(level)}>
          {t(`levels.${level}`)}
        </Button>
      ))}
    </Dialog>
  );
}

export default LevelDialog;
