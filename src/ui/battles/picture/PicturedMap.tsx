import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_TITLE_LENGTH } from '../../../storage/format';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { useLoaded } from '../../shell/use-loaded';
import { MapDialog } from '../gallery/MapDialog';
import { PhotographButton } from './PhotographButton';
import { mapInPicture, entryOf } from './read';

/** What cameras and clipboards call a picture is no name for a map. */
const NO_NAME = /^(image|photo|(img|pxl|dsc|screenshot)?[\W_]*\d.*)$/i;

export function PicturedMap({ file, onClose }: { file: File; onClose(): void }): ReactNode {
  const { t } = useTranslation('picture');
  const [progress, setProgress] = useState<number>();
  const result = useLoaded((signal) => mapInPicture(file, setProgress, signal), [file], onClose);
  const entry = useMemo(() => {
    const name = file.name.replace(/\.\w+$/, '');
    const title = NO_NAME.test(name) ? '' : name.slice(0, MAX_TITLE_LENGTH);
    return result?.ok ? entryOf(title, result) : null;
  }, [file, result]);
  if (entry && result?.ok) {
    return (
      <MapDialog entry={entry} onClose={onClose}>
        {result.notes.length > 0 && (
          <ul className="aside notes">
            {result.notes.map(({ code, values }) => (
              <li key={code}>{t(`notes.${code}`, { replace: values })}</li>
            ))}
          </ul>
        )}
      </MapDialog>
    );
  }
  return (
    <Dialog title={t('title')} onClose={onClose}>
      {result && !result.ok ? (
        <div className="stack">
          <p role="alert">{t(`problems.${result.code}`, { replace: result.values })}</p>
          <PhotographButton isRetry />
        </div>
      ) : (
        <div className="stack">
          <p role="status">{t('reading')}</p>
          <progress aria-label={t('reading')} value={progress} style={{ width: '100%' }} />
          <Button look="outline" onClick={onClose}>
            {t('cancel')}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
