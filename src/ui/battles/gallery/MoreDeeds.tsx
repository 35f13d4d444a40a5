import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { makeKeptMap } from '../../../storage/kept-map';
import { Button } from '../../kit/Button';
import { Question } from '../../kit/Dialog';
import { download } from '../../shell/download';
import { Loading } from '../../shell/parts/Loading';
import { ShareDialog } from '../../shell/ShareDialog';
import { BlankMap } from './BlankMap';
import type { MapEntry } from './entry';
import { pngFile, svgFile } from '../board/export-picture';
import { forgetMap } from './kept-maps';

interface Props {
  entry: MapEntry;
  /** A picture could not be made. */
  onFailure(): void;
  onGone(): void;
}

/** What is done with a map less often: sharing, saving a picture and deleting. */
export function MoreDeeds({ entry, onFailure, onGone }: Props): ReactNode {
  const { t } = useTranslation('maps');
  const picture = useRef<SVGSVGElement>(null);
  const [opened, setOpened] = useState<'share' | 'forget' | null>(null);
  const [isSaving, setSaving] = useState(false);
  const { id } = entry;
  const title = entry.title || t('untitled');
  const close = (): void => setOpened(null);
  // A picture has to fetch its fonts, and on a slow line the button is tapped again meanwhile.
  const save = async (ending: string, make: typeof svgFile): Promise<void> => {
    if (isSaving) return;
    setSaving(true);
    await make(picture.current!).then((file) => download(`${title}.${ending}`, file), onFailure);
    setSaving(false);
  };
  return (
    <div className="row">
      <Button onClick={() => setOpened('share')}>{t('share')}</Button>
      <Button onClick={() => save('svg', svgFile)}>{t('saveAs', { format: 'SVG' })}</Button>
      <Button onClick={() => save('png', pngFile)}>{t('saveAs', { format: 'PNG' })}</Button>
      {id && <Button onClick={() => setOpened('forget')}>{t('forget')}</Button>}
      {/* A file is the same from every screen. */}
      <div hidden>
        <BlankMap ref={picture} map={entry.map} width={900} hasCoast hasKey />
      </div>
      {isSaving && <Loading />}
      {opened === 'share' && <ShareDialog title={title} document={makeKeptMap(entry)} onClose={close} />}
      {id && opened === 'forget' && (
        <Question
          question={t('forgetAsk')}
          yes={t('forget')}
          onYes={() => forgetMap(id).then(onGone)}
          onClose={close}
        />
      )}
    </div>
  );
}
