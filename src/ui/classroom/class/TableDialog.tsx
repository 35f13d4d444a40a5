import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { namesOf, pairingAt, withResult, type Place, type TableResult } from '../../../classroom/class';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { sideNames, Sides, verdictText } from './Sides';
import type { ViewProps } from './use-class';

/** A result entered or corrected by hand. */
export function TableDialog({
  group,
  editor,
  place,
  onClose,
}: ViewProps & { place: Place; onClose(): void }): ReactNode {
  const { t } = useTranslation('class');
  const pairing = pairingAt(group, place);
  if (!pairing) return null;
  const enter = (winner?: TableResult['winner']): void => {
    onClose();
    void editor.change((now) => {
      const game = pairingAt(now, place)?.result?.game ?? null;
      return withResult(now, place, winner === undefined ? null : { winner, game });
    });
  };
  return (
    <Dialog title={t('round.table', { table: place.table })} onClose={onClose}>
      <Sides names={sideNames(pairing, namesOf(group))} result={pairing.result} />
      {([0, 1, null] as const).map((winner) => (
        <Button
          key={winner}
          look="outline"
          aria-pressed={pairing.result?.winner === winner}
          onClick={() => enter(winner)}
        >
          {verdictText(winner)}
        </Button>
      ))}
      {pairing.result && <Button onClick={() => enter()}>{t('result.clear')}</Button>}
    </Dialog>
  );
}
