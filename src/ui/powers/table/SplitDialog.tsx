import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { regionName } from '../cards/words';
import { leftOf, type Split } from './draft';

interface Props {
  split: Split;
  regions: readonly string[];
  onChange(amounts: readonly number[]): void;
  onClose(): void;
}

/** Moves a payment or spoils between regions, a coin at a time. Each coin counts at once, so closing loses nothing. */
export function SplitDialog({ split, regions, onChange, onClose }: Props): ReactNode {
  const { t } = useTranslation('powers');
  const { amounts } = split;
  const left = leftOf(split);
  const add = (index: number, step: number): void => {
    const next = amounts.with(index, amounts[index]! + step);
    // With nothing left over, the coin comes from the largest other share.
    const others = next.with(index, 0);
    const giver = others.indexOf(Math.max(...others));
    onChange(step > left ? next.with(giver, next[giver]! - 1) : next);
  };
  return (
    <Dialog title={t(`split.${split.kind}`)} onClose={onClose}>
      {regions.map((id, index) => (
        <div key={id} className="pw-share hand" role="group" aria-label={regionName(id)}>
          <span>{regionName(id)}</span>
          <IconButton
            data-repeats
            look="outline"
            icon="minus"
            label={t('split.less')}
            disabled={amounts[index] === 0}
            onClick={() => add(index, -1)}
          />
          <output>{amounts[index]}</output>
          <IconButton
            data-repeats
            look="outline"
            icon="plus"
            label={t('split.more')}
            disabled={amounts[index] === Math.min(split.total, split.limits[index]!)}
            onClick={() => add(index, 1)}
          />
        </div>
      ))}
      <div className="row">
        <Button look="solid" disabled={left !== 0} onClick={onClose}>
          {t('do.done')}
        </Button>
        <p role="status">{left > 0 && t('split.left', { left })}</p>
      </div>
    </Dialog>
  );
}
