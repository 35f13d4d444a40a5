import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BIN_DAYS, listBin, type Binned } from '../../../storage/bin';
import { Button } from '../../kit/Button';
import { useRetried } from '../../shell/parts/use-retried';
import { useLoaded } from '../../shell/use-loaded';
import { readGame } from './kinds';
import { When } from './When';

interface Props {
  /** Changes when the bin may have. */
  version: unknown;
  onBringBack(binned: string, name: string): void;
}

function BinnedCard({ binned, onBringBack }: Pick<Props, 'onBringBack'> & { binned: Binned }): ReactNode {
  const { t, i18n } = useTranslation('shelf');
  const [game, gap] = useRetried(() => readGame(binned.document.document), [binned.id, i18n.language]);
  if (!game) return <li className="card game-card">{gap}</li>;
  const name = game.ok ? game.value.title || game.value.untitled : t('spoilt');
  return (
    <li className="card game-card">
      <div className="game-face">
        {game.ok && game.value.picture}
        <h2 dir="auto">{name}</h2>
        {game.ok && game.value.summary}
        <When time={binned.document.updated} />
      </div>
      <div className="game-deeds" role="group" aria-label={name}>
        <Button onClick={() => onBringBack(binned.id, name)}>{t('bin.bringBack')}</Button>
      </div>
    </li>
  );
}

/** The games that were deleted lately. They are replayed only once it is opened. */
export function Bin({ version, onBringBack }: Props): ReactNode {
  const { t } = useTranslation('shelf');
  const [isOpen, setOpen] = useState(false);
  const bin = useLoaded(() => listBin(), [version]);
  if (!bin?.ok || bin.value.length === 0) return null;
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="quiet">{t('bin.title', { number: bin.value.length })}</summary>
      <p className="aside">{t('bin.help', { days: BIN_DAYS })}</p>
      <ul className="shelf">
        {isOpen &&
          bin.value.map((binned) => <BinnedCard key={binned.id} binned={binned} onBringBack={onBringBack} />)}
      </ul>
    </details>
  );
}
