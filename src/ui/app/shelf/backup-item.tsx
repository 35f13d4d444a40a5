import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { accept, type Outcome } from '../../../base/outcome';
import { isGameKind } from '../../../host/games';
import { parseBackup, progressIn, restoreBackup, type Backup, type Restored } from '../../../storage/backup';
import type { Parsed } from '../../../storage/format';
import { announceLocal } from '../../../storage/local';
import type { StoreProblem } from '../../../storage/shelf';
import { parseTickets, TICKETS_KEY } from '../../../storage/tickets';
import { announced } from '../../classroom/class/changes';
import { Button } from '../../kit/Button';
import { Dialog } from '../../kit/Dialog';
import type { Enclosure } from '../../shell/enclosure';

function RestoreDialog({ backup, onClose }: { backup: Backup; onClose(): void }): ReactNode {
  const { t } = useTranslation(['shelf', 'common']);
  const [result, setResult] = useState<Outcome<Restored, StoreProblem> | 'busy' | null>(null);
  const count = (isCounted: (kind: string) => boolean): number =>
    backup.records.filter(({ kind }) => isCounted(kind)).length;
  const restore = async (): Promise<void> => {
    setResult('busy');
    setResult(await announced(restoreBackup(backup)));
    announceLocal();
  };
  const progress = progressIn(backup);
  const done = result === 'busy' ? null : result;
  return (
    <Dialog title={t('backup.title')} onClose={onClose}>
      <p>
        {t('backup.holds', {
          games: count(isGameKind),
          maps: count((kind) => kind === 'map'),
          classes: count((kind) => kind === 'class'),
          rooms: Object.keys(parseTickets(backup.local[TICKETS_KEY])).length,
        })}{' '}
        {progress.puzzles + progress.climbs > 0 && t('backup.progress', progress)}
      </p>
      {done?.ok ? (
        <ul role="status">
          {(Object.entries(done.value) as [keyof Restored, number][]).map(
            ([how, number]) =>
              (number > 0 || how === 'added') && <li key={how}>{t(`backup.${how}`, { number })}</li>,
          )}
        </ul>
      ) : (
        <p role={done ? 'alert' : undefined}>{t(done ? `failed.${done.code}` : 'backup.safe')}</p>
      )}
      <Button look="solid" disabled={result === 'busy'} onClick={done?.ok ? onClose : restore}>
        {t(done?.ok ? 'common:kit.close' : 'backup.restore')}
      </Button>
    </Dialog>
  );
}

export default function readBackup(document: unknown): Parsed<Enclosure> {
  const backup = parseBackup(document);
  return backup.ok
    ? accept({ dialog: (onClose) => <RestoreDialog backup={backup.value} onClose={onClose} /> })
    : backup;
}
