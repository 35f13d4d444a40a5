import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { makeBackup } from '../../storage/backup';
import { isLockedSave } from '../../storage/lock';
import { askToPersist, listRecords } from '../../storage/shelf';
import { Button } from '../kit/Button';
import { downloadJson } from './download';
import { unsavedRecords } from './session';
import { useLoaded } from './use-loaded';

/** "Save everything", with a warning where the browser will not promise to keep what is stored. */
export function KeepSafe({ isEmpty = false }: { isEmpty?: boolean }): ReactNode {
  const { t } = useTranslation('shelf');
  const isKept = useLoaded(async () => isEmpty || askToPersist(), [isEmpty]);
  const [leftOut, setLeftOut] = useState(0);
  const save = async (): Promise<void> => {
    const unsaved = unsavedRecords();
    downloadJson(`paper-battles-${new Date().toISOString().slice(0, 10)}`, await makeBackup(unsaved));
    const games = await listRecords('battles');
    const locked = [...(games.ok ? games.value : []), ...unsaved].filter(({ document }) =>
      isLockedSave(document),
    );
    setLeftOut(new Set(locked.map(({ id }) => id)).size);
  };
  return (
    <section className="row keep-safe">
      <Button look="outline" onClick={save}>
        {t('backup.save')}
      </Button>
      <p className="aside">
        {isKept === false && <mark>{t('backup.atRisk')}</mark>} {t('backup.help')}{' '}
        {leftOut > 0 && <mark role="status">{t('backup.leftOut', { number: leftOut })}</mark>}
      </p>
    </section>
  );
}
