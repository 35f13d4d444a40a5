import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphOf, partsIn } from '../../../geometry/graph';
import type { SheetMap } from '../../../geometry/map';
import { Alert } from '../../kit/Alert';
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
  /** Whether the game's rules let lanes count. */
  hasLanes?: boolean;
  onChange(entry: MapEntry | null): void;
}

const needsLanes = ({ countries, borders, seaLanes }: SheetMap): boolean =>
  seaLanes.length > 0 && partsIn(graphOf(countries.length, borders)) > 1;

export function MapField({ entry, hasLanes = true, onChange }: Props): ReactNode {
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
      {entry && !hasLanes && needsLanes(entry.map) && <Alert>{t('needsLanes')}</Alert>}
      {isChoosing && (
        <Dialog title={t('common:front.maps')} wide onClose={() => setChoosing(false)}>
          <Gallery onChoose={choose} onClose={() => setChoosing(false)} />
        </Dialog>
      )}
    </div>
  );
}
