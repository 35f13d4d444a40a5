import { memo, useEffect, useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ATLAS_NAMES, namedMap, TEACHING_NAMES } from '../../../geometry/gallery';
import { randomMap } from '../../../geometry/generate/random-map';
import { MAX_COUNTRIES } from '../../../geometry/map';
import { Button } from '../../kit/Button';
import { NumberField } from '../../kit/fields';
import { FileButton } from '../../kit/FileButton';
import { downloadJson } from '../../shell/download';
import { openFile } from '../../shell/open-file';
import { useRetried } from '../../shell/parts/use-retried';
import { freshSeed, MAX_SEED } from '../../shell/seed';
import { BlankMap } from './BlankMap';
import type { MapEntry } from './entry';
import { loadKeptMaps, useKeptMaps } from './kept-maps';
import './gallery.css';

interface Props {
  onChoose(entry: MapEntry): void;
}

const Thumbnail = memo(BlankMap);

function MapCard({ entry, onChoose }: Props & { entry: MapEntry }): ReactNode {
  const { t } = useTranslation('maps');
  return (
    <button type="button" className="card" onClick={() => onChoose(entry)}>
      <Thumbnail map={entry.map} width={200} isLettered={false} />
      <span className="hand">{entry.title || t('untitled')}</span>
      <small>{t('countries', { count: entry.map.countries.length })}</small>
    </button>
  );
}

function NamedMaps({ names, onChoose }: Props & { names: readonly string[] }): ReactNode {
  const { t } = useTranslation('maps');
  const [maps, gap] = useRetried(() => Promise.all(names.map(namedMap)), [names]);
  if (gap) return gap;
  return (
    <div className="cards">
      {maps?.map((map, index) => {
        const name = names[index]!;
        const title = t(`names.${name}` as 'names.africa');
        return <MapCard key={name} entry={{ name, title, map: map! }} onChoose={onChoose} />;
      })}
    </div>
  );
}

function RandomMap({ onChoose }: Props): ReactNode {
  const { t } = useTranslation('maps');
  const [seed, setSeed] = useState(freshSeed);
  const [countries, setCountries] = useState(20);
  const map = useMemo(() => randomMap(countries, seed), [countries, seed]);
  return (
    <div className="cards">
      <MapCard entry={{ seed, title: t('randomTitle', { seed }), map }} onChoose={onChoose} />
      <div className="stack random-fields">
        <NumberField
          label={t('howMany')}
          value={countries}
          min={2}
          max={MAX_COUNTRIES}
          onChange={setCountries}
        />
        <NumberField label={t('seed')} value={seed} min={0} max={MAX_SEED} onChange={setSeed} />
        <Button data-repeats look="outline" onClick={() => setSeed(freshSeed())}>
          {t('another')}
        </Button>
      </div>
    </div>
  );
}

export default function Gallery({ onChoose }: Props): ReactNode {
  const { t } = useTranslation('maps');
  const { entries, spoilt } = useKeptMaps();
  useEffect(() => void loadKeptMaps(), []);
  return (
    <>
      <h2>{t('random')}</h2>
      <RandomMap onChoose={onChoose} />
      <h2>{t('real')}</h2>
      <NamedMaps names={ATLAS_NAMES} onChoose={onChoose} />
      <p className="aside">{t('credit')}</p>
      <h2>{t('teaching')}</h2>
      <NamedMaps names={TEACHING_NAMES} onChoose={onChoose} />
      <h2>{t('mine')}</h2>
      {entries.length > 0 && (
        <div className="cards">
          {entries.map((entry) => (
            <MapCard key={entry.id} entry={entry} onChoose={onChoose} />
          ))}
        </div>
      )}
      <p>{t('mineHelp')}</p>
      <div className="row">
        <FileButton onFile={openFile}>{t('import')}</FileButton>
        {spoilt.map((document, index) => (
          <Button key={index} onClick={() => downloadJson('map', document)}>
            {t('spoilt')}
          </Button>
        ))}
      </div>
    </>
  );
}
