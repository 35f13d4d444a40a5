import { memo, useEffect, useRef, useState, type ReactNode, type Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { namedMap } from '../../../geometry/gallery';
import type { SheetMap } from '../../../geometry/map';
import { loadPart, prefetchPart } from '../../shell/parts';
import { BlankMap } from './BlankMap';
import type { MapEntry } from './entry';

export interface Choosing {
  onChoose(entry: MapEntry): void;
}

const Thumbnail = memo(BlankMap);

interface CardProps extends Pick<MapEntry, 'title' | 'problem'> {
  /** Missing until it has been fetched. */
  map?: SheetMap | null;
  ref?: Ref<HTMLButtonElement>;
  onClick(): void;
}

function Card({ title, map, problem, ref, onClick }: CardProps): ReactNode {
  const { t } = useTranslation('maps');
  return (
    <button ref={ref} type="button" className="card" onClick={onClick}>
      {map ? <Thumbnail map={map} width={200} isLettered={false} /> : <span className="picture" />}
      <span className="hand">{title || t('untitled')}</span>
      <small>{map ? t('countries', { count: map.countries.length }) : '…'}</small>
      {problem && <span className="problem">{t('notKept')}</span>}
    </button>
  );
}

export function MapCard({ entry, onChoose }: Choosing & { entry: MapEntry }): ReactNode {
  return <Card title={entry.title} map={entry.map} problem={entry.problem} onClick={() => onChoose(entry)} />;
}

/** A map of the gallery is fetched when its card comes into sight, so the gallery opens as quickly however many it has. */
export function NamedCard({ name, onChoose }: Choosing & { name: string }): ReactNode {
  const { t } = useTranslation('maps');
  const card = useRef<HTMLButtonElement>(null);
  const [map, setMap] = useState<SheetMap | null>();
  useEffect(() => {
    if (map) return;
    const observer = new IntersectionObserver((changes) => {
      if (changes.some(({ isIntersecting }) => isIntersecting))
        void prefetchPart(() => namedMap(name)).then(setMap);
    });
    observer.observe(card.current!);
    return () => observer.disconnect();
  }, [name, map]);
  const title = t(`names.${name}` as 'names.africa');
  const choose = async (): Promise<void> => {
    const chosen = map ?? (await loadPart(() => namedMap(name)).catch(() => null));
    setMap(chosen ?? undefined);
    if (chosen && card.current) onChoose({ name, title, map: chosen });
  };
  return <Card ref={card} title={title} map={map} onClick={choose} />;
}
