import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../kit/Button';
import { Dialog, Question } from '../kit/Dialog';

interface Props {
  /** Those of this device's seats that may resign. */
  seats: readonly number[];
  nameOf(seat: number): ReactNode;
  onResign(seat: number): void;
  onClose(): void;
}

export function ResignDialog({ seats, nameOf, onResign, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const resign = (seat: number): void => {
    onClose();
    onResign(seat);
  };
  if (seats.length === 1)
    return (
      <Question
        question={t('menu.resignAsk')}
        yes={t('menu.resign')}
        onYes={() => onResign(seats[0]!)}
        onClose={onClose}
      />
    );
  return (
    <Dialog title={t('menu.whoResigns')} onClose={onClose}>
      <div className="row">
        {seats.map((seat) => (
          <Button key={seat} look="outline" onClick={() => resign(seat)}>
            {nameOf(seat)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
