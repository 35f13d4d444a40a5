import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportResult } from '../../../geometry/import';
import { MAX_TITLE_LENGTH } from '../../../storage/format';
import { Dialog } from '../../kit/Dialog';
import { useLoaded } from '../../shell/use-loaded';
import { workerOf } from '../../shell/worker';
import type { Importer } from './import.worker';
import { MapDialog } from './MapDialog';

const inImporter = workerOf<Importer>(
  () => new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' }),
);

export function ImportedMap({ file, onClose }: { file: File; onClose(): void }): ReactNode {
  const { t } = useTranslation(['import', 'maps']);
  const result = useLoaded(
    (signal) => inImporter<ImportResult>((importer) => importer.read(file), signal),
    [file],
    onClose,
  );
  const title = file.name.replace(/\.\w+$/, '').slice(0, MAX_TITLE_LENGTH);
  if (result?.ok) {
    return (
      <MapDialog entry={{ title, map: result.map }} onClose={onClose}>
        {result.notes.length > 0 && (
          <ul className="aside notes">
            {result.notes.map(({ code, values }, index) => (
              <li key={index}>{t(`notes.${code}`, { replace: values })}</li>
            ))}
          </ul>
        )}
      </MapDialog>
    );
  }
  return (
    <Dialog title={file.name} onClose={onClose}>
      <p role="alert">
        {result ? t(`problems.${result.code}`, { replace: result.values }) : t('maps:reading')}
      </p>
    </Dialog>
  );
}
