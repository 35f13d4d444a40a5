import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportNoteCode, ImportOptions, ImportResult } from '../../../geometry/import';
import { MAX_TITLE_LENGTH } from '../../../storage/format';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import { MissingPart } from '../../shell/parts/fetch-file';
import { useLoaded } from '../../shell/use-loaded';
import { workerOf } from '../../shell/worker';
import { ImportChoices } from './ImportChoices';
import type { Importer } from './import.worker';
import { MapDialog } from './MapDialog';
import './import.css';

/** Milliseconds for which the worker holds an open file while the person thinks. */
const LINGER = 300_000;

const inImporter = workerOf<Importer>(
  () => new Worker(new URL('./import.worker.ts', import.meta.url), { type: 'module' }),
  LINGER,
);

const tickets = new WeakMap<File, number>();
let lastTicket = 0;

/** The worker gets a new copy of the file each time, and knows it by this. */
const ticketOf = (file: File): number => tickets.get(file) ?? tickets.set(file, ++lastTicket).get(file)!;

/** What the lists already show. */
const IN_SIGHT: readonly ImportNoteCode[] = ['object-chosen', 'only', 'grouped'];

interface Reading {
  readonly options: ImportOptions;
  readonly result: ImportResult;
}

async function read(file: File, options: ImportOptions, signal: AbortSignal): Promise<Reading> {
  try {
    const result = await inImporter<ImportResult>(
      (importer) => importer.read(ticketOf(file), file, options),
      signal,
    );
    return { options, result };
  } catch (cause) {
    throw (cause as Error).name === 'ReaderMissing' ? new MissingPart('A reader', false, { cause }) : cause;
  }
}

export function ImportedMap({ file, onClose }: { file: File; onClose(): void }): ReactNode {
  const { t } = useTranslation(['import', 'maps']);
  const [options, setOptions] = useState<ImportOptions>({});
  // The last reading stays on show while the next is made, and cancelling goes back to it.
  const shown: Reading | undefined = useLoaded(
    async (signal) => (shown?.options === options ? shown : read(file, options, signal)),
    [file, options],
    onClose,
  );
  useEffect(
    () => () => void inImporter(({ forget }) => forget(ticketOf(file))).catch(() => undefined),
    [file],
  );
  const entry = useMemo(() => {
    const title =
      shown?.options.only?.[0]?.value ?? file.name.replace(/(\.(geo|topo|shp))?\.\w+(\.gz)?$/i, '');
    return shown?.result.ok ? { title: title.slice(0, MAX_TITLE_LENGTH), map: shown.result.map } : undefined;
  }, [shown, file]);
  if (!shown) {
    return (
      <Dialog title={file.name} onClose={onClose}>
        <p role="alert">{t('maps:reading')}</p>
      </Dialog>
    );
  }

  const { result } = shown;
  const { groupings, parts } = result.choices;
  const hasWayOn = !result.ok && result.code === 'too-many' && groupings.length + parts.length > 0;
  // The names can wait until there is a map to see them on.
  const choices = hasWayOn && !options.nameField ? { ...result.choices, nameFields: [] } : result.choices;
  const controls = (
    <>
      <ImportChoices choices={choices} options={options} onChange={setOptions} />
      {shown.options !== options && (
        <div className="row">
          <p role="status">{t('maps:reading')}</p>
          <Button onClick={() => setOptions(shown.options)}>{t('choices.cancel')}</Button>
        </div>
      )}
    </>
  );
  if (!result.ok) {
    return (
      <Dialog title={file.name} onClose={onClose}>
        <p role="alert">
          {t(`problems.${result.code}`, { replace: result.values })}
          {hasWayOn && ` ${t('choices.wayOn')}`}
        </p>
        {controls}
      </Dialog>
    );
  }
  const notes = result.notes.filter(({ code }) => !IN_SIGHT.includes(code));
  return (
    <MapDialog entry={entry!} onClose={onClose}>
      {controls}
      {notes.length > 0 && (
        <ul className="aside notes">
          {notes.map(({ code, values }, index) => (
            <li key={index}>{t(`notes.${code}`, { replace: values })}</li>
          ))}
        </ul>
      )}
    </MapDialog>
  );
}
