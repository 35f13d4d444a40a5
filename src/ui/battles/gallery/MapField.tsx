import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { lazyDialog } from '../../shell/parts';
import { BlankMap } from './BlankMap';
import type { MapEntry } from './entry';
import { useWantMap } from './wanted-map';
import './gallery.css';

const Gallery = lazyDialog(() => import('./Gallery'));

interface Props {
  /** Null when the players will draw. */
  entry: MapEntry | null;
  onChange(entry: MapEntry | null): void;
}

export function MapField({ entry, onChange }: Props): ReactNode {
  const { t } = useTranslation(['maps', 'common']);
  const [isChoosing, setChoosing] = useState(false);
  const choose = (chosen: MapEntry): void => {
    setChoosing(false);
    onChange(chosen);
  };
  useWantMap(choose);
  return (
    <div className="row">
      {entry && (
        <div className="map-small">
          <BlankMap map={entry.map} width={140} isLettered={false} label={entry.title || t('untitled')} />
        </div>
      )}
      <Button look="outline" onClick={() => setChoosing(true)}>
        {t(entry ? 'change' : 'choose')}
      </Button>
      {entry && <Button onClick={() => onChange(null)}>{t('drawInstead')}</Button>}
      {isChoosing && (
        <Dialog title={t('common:front.maps')} wide onClose={() => setChoosing(false)}>
          <Gallery onChoose={choose} onClose={() => setChoosing(false)} />
        </Dialog>
      )}
    </div>
  );
}
