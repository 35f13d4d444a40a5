import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { makeBackup } from '../../storage/backup';
import { askToPersist } from '../../storage/shelf';
import { Button } from '../kit/Button';
import { downloadJson } from './download';
import { unsavedRecords } from './session';
import { useLoaded } from './use-loaded';

/** "Save everything", with a warning where the browser will not promise to keep what is stored. */
export function KeepSafe({ isEmpty = false }: { isEmpty?: boolean }): ReactNode {
  const { t } = useTranslation('shelf');
  const isKept = useLoaded(async () => isEmpty || askToPersist(), [isEmpty]);
  const save = async (): Promise<void> =>
    downloadJson(
      `paper-battles-${new Date().toISOString().slice(0, 10)}`,
      await makeBackup(unsavedRecords()),
    );
  return (
    <section className="row keep-safe">
      <Button look="outline" onClick={save}>
        {t('backup.save')}
      </Button>
      <p className="aside">
        {isKept === false && <mark>{t('backup.atRisk')}</mark>} {t('backup.help')}
      </p>
    </section>
  );
}
