import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { PENCILS } from '../kit/pencils';
import { Swatch } from '../kit/Swatch';
import { inPencil, pencilName, pencilOf, type Seated } from './players';

interface Props {
  table: Seated;
  seat: number;
  onTake(pencil: number): void;
  onClose(): void;
}

/** Every pencil as it would look in this player's hand: with teams, only the hatching changes. */
export function PencilBox({ table, seat, onTake, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <Dialog title={t('seats.pencil')} onClose={onClose}>
      <div className="pencil-box">
        {PENCILS.map((_, pencil) => {
          const tried = { ...table, seats: table.seats.with(seat, { ...table.seats[seat]!, pencil }) };
          return (
            <Button key={pencil} style={inPencil(pencilOf(tried, seat))} onClick={() => onTake(pencil)}>
              <span className="player">
                <Swatch pencil={pencilOf(tried, seat)} />
                {pencilName(tried, seat)}
              </span>
            </Button>
          );
        })}
      </div>
    </Dialog>
  );
}
