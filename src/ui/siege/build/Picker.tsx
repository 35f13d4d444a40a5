import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../../kit/Button';
import type { Site } from './site';
import { placeInWords } from './words';

interface Props {
  site: Site;
  /** An index into the site's steps. */
  chosen: number | null;
  onChoose(step: number): void;
  onTake(piece: number): void;
}

/** Leafs through what is built, for a keyboard or for a piece that is hidden behind others. */
export function Picker({ site: { castle, standing }, chosen, onChoose, onTake }: Props): ReactNode {
  const { t } = useTranslation('siege-build');
  const piece = chosen === null ? undefined : standing[chosen];
  const last = standing.length - 1;
  const leaf = (by: number): void => onChoose(piece ? (chosen! + by + last + 1) % (last + 1) : last);
  return (
    <div className="sb-controls sb-picker">
      <IconButton data-repeats icon="previous" label={t('build.previous')} onClick={() => leaf(-1)} />
      <Button look="outline" onClick={() => (piece ? onTake(piece.id) : leaf(0))}>
        {t(piece ? 'build.takeThis' : 'build.choose')}
      </Button>
      <IconButton data-repeats icon="next" label={t('build.next')} onClick={() => leaf(1)} />
      <span className="unseen sb-position" role="status">
        {piece && placeInWords(t, piece.kind, castle[chosen!]!, piece.pose)}
      </span>
    </div>
  );
}
