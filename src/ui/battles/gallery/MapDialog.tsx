import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BATTLES } from '../../../host/battles/definition';
import { MAX_TITLE_LENGTH } from '../../../storage/format';
import { makeKeptMap } from '../../../storage/kept-map';
import { Button } from '../../kit/Button';
import { Dialog, Question } from '../../kit/Dialog';
import { download } from '../../shell/download';
import { Loading } from '../../shell/parts/Loading';
import { go } from '../../shell/route';
import { beginGame } from '../../shell/session';
import { ShareDialog } from '../../shell/ShareDialog';
import { CLASSIC_FORM, onEntry, setupFrom, useSetupForm } from '../setup/form';
import { BlankMap } from './BlankMap';
import type { MapEntry } from './entry';
import { pngFile, svgFile } from './export-picture';
import { forgetMap, keepMap } from './kept-maps';
import { useMapWanted } from './wanted-map';
import './gallery.css';

interface Props {
  entry: MapEntry;
  onClose(): void;
  children?: ReactNode;
}

/** One map, large, with everything that can be done with it. */
export function MapDialog({ entry, onClose, children }: Props): ReactNode {
  const { t } = useTranslation('maps');
  const { map, id, name } = entry;
  const picture = useRef<SVGSVGElement>(null);
  const [title, setTitle] = useState(entry.title);
  const [news, setNews] = useState<'kept' | 'full' | 'forbidden' | 'no-picture' | null>(null);
  const [isForgetting, setForgetting] = useState(false);
  const [isSaving, setSaving] = useState(false);
  const [shared, setShared] = useState<object | null>(null);
  const { take } = useMapWanted();
  const size = t('countries', { count: map.countries.length });
  // A picture has to fetch its fonts, and on a slow line the button is tapped again meanwhile.
  const save = async (ending: string, make: typeof svgFile): Promise<void> => {
    if (isSaving) return;
    setSaving(true);
    await make(picture.current!).then(
      (file) => download(`${title || t('untitled')}.${ending}`, file),
      () => setNews('no-picture'),
    );
    setSaving(false);
  };
  const setUp = (): void => {
    useSetupForm.setState((form) => onEntry(form, entry));
    go('setup');
    onClose();
  };
  const use = (): void => {
    take?.(entry);
    onClose();
  };
  return (
    <Dialog title={`${entry.title || t('untitled')} · ${size}`} wide onClose={onClose}>
      <div className="map-large">
        <BlankMap ref={picture} map={map} width={900} label={size} />
      </div>
      {children}
      <div className="row">
        {take ? (
          <Button look="solid" onClick={use}>
            {t('use')}
          </Button>
        ) : (
          <>
            <Button look="solid" onClick={() => beginGame(BATTLES, setupFrom(onEntry(CLASSIC_FORM, entry)))}>
              {t('play')}
            </Button>
            <Button look="outline" onClick={setUp}>
              {t('setUp')}
            </Button>
          </>
        )}
        <Button onClick={() => setShared(makeKeptMap({ title, map }))}>{t('share')}</Button>
        <Button onClick={() => save('svg', svgFile)}>{t('saveAs', { format: 'SVG' })}</Button>
        <Button onClick={() => save('png', pngFile)}>{t('saveAs', { format: 'PNG' })}</Button>
        {id && <Button onClick={() => setForgetting(true)}>{t('forget')}</Button>}
      </div>
      {!id && !name && news !== 'kept' && (
        <div className="row">
          <label className="field">
            {t('name')}
            <input
              value={title}
              maxLength={MAX_TITLE_LENGTH}
              onChange={(event) => setTitle(event.target.value)}
            />
          </label>
          <Button look="outline" onClick={async () => setNews((await keepMap({ title, map })) ?? 'kept')}>
            {t('keep')}
          </Button>
        </div>
      )}
      <p role="status">{news && t(`news.${news}`)}</p>
      {isSaving && <Loading />}
      {shared && (
        <ShareDialog title={title || t('untitled')} document={shared} onClose={() => setShared(null)} />
      )}
      {id && isForgetting && (
        <Question
          question={t('forgetAsk')}
          yes={t('forget')}
          onYes={() => forgetMap(id).then(onClose)}
          onClose={() => setForgetting(false)}
        />
      )}
    </Dialog>
  );
}
