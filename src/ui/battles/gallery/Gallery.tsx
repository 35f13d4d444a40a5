import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ATLAS_NAMES, TEACHING_NAMES } from '../../../geometry/gallery';
import { randomMap } from '../../../geometry/generate/random-map';
import { EMPTY_MAP, MAX_COUNTRIES } from '../../../geometry/map';
import { Button } from '../../kit/Button';
import { NumberField } from '../../kit/fields';
import { FileButton } from '../../kit/FileButton';
import { downloadJson } from '../../shell/download';
import { openFile } from '../../shell/open-file';
import { freshSeed, MAX_SEED } from '../../shell/seed';
import { PhotographButton } from '../picture/PhotographButton';
import { MapEditor } from '../editor';
import type { MapEntry } from './entry';
import { loadKeptMaps, useKeptMaps } from './kept-maps';
import { MapCard, NamedCard, type Choosing } from './MapCard';
import './gallery.css';

/** The newest of the kept maps fill a row or two, and the rest wait behind a button. */
const FIRST_KEPT = 4;
const EMPTY_SHEET: MapEntry = { title: '', map: EMPTY_MAP };

function OwnMaps({ onChoose }: Choosing): ReactNode {
  const { t } = useTranslation('maps');
  const { entries, spoilt } = useKeptMaps();
  const [isDrawing, setDrawing] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  useEffect(() => void loadKeptMaps(), []);
  const shown = showsAll ? entries : entries.slice(0, FIRST_KEPT);
  return (
    <>
      <div className="row">
        <Button look="outline" onClick={() => setDrawing(true)}>
          {t('draw')}
        </Button>
        <FileButton onFile={openFile}>{t('import')}</FileButton>
        <PhotographButton />
        {spoilt.map((document, index) => (
          <Button key={index} onClick={() => downloadJson('map', document)}>
            {t('spoilt')}
          </Button>
        ))}
      </div>
      {entries.length === 0 ? (
        <p className="aside">{t('mineHelp')}</p>
      ) : (
        <div className="cards">
          {shown.map((entry) => (
            <MapCard key={entry.id} entry={entry} onChoose={onChoose} />
          ))}
        </div>
      )}
      {shown.length < entries.length && (
        <Button onClick={() => setShowsAll(true)}>{t('showAll', { total: entries.length })}</Button>
      )}
      {isDrawing && <MapEditor entry={EMPTY_SHEET} onEdited={onChoose} onClose={() => setDrawing(false)} />}
    </>
  );
}

function NamedMaps({ names, onChoose }: Choosing & { names: readonly string[] }): ReactNode {
  return (
    <div className="cards">
      {names.map((name) => (
        <NamedCard key={name} name={name} onChoose={onChoose} />
      ))}
    </div>
  );
}

function RandomMap({ onChoose }: Choosing): ReactNode {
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

export default function Gallery({ onChoose }: Choosing): ReactNode {
  const { t } = useTranslation('maps');
  return (
    <>
      <h2>{t('mine')}</h2>
      <OwnMaps onChoose={onChoose} />
      <h2>{t('random')}</h2>
      <RandomMap onChoose={onChoose} />
      <h2>{t('real')}</h2>
      <NamedMaps names={ATLAS_NAMES} onChoose={onChoose} />
      <p className="aside">{t('credit')}</p>
      <h2>{t('teaching')}</h2>
      <NamedMaps names={TEACHING_NAMES} onChoose={onChoose} />
    </>
  );
}
