import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Trouble } from '../../../../classroom/live/table-status';
import type { BattlesView } from '../../../../host/battles/view';
import { lastMoveInWords } from '../../../battles/play/narration';
import { Button } from '../../../kit/Button';
import { Dialog, Question } from '../../../kit/Dialog';
import { useGentle } from '../../../shell/gentle';
import { Sides } from '../../class/Sides';
import { TableNews } from './TableNews';
import { LiveMap, type WallTable } from './WallCard';

interface Props extends WallTable {
  view: BattlesView;
  trouble: Trouble | null;
  onEnter?(): void;
  onCount?(): void;
  onRestart(): void;
  onClose(): void;
}

/** One table's game, as large as the wall. */
export function ProjectedTable({ table, names, result, view, trouble, ...deeds }: Props): ReactNode {
  const { t } = useTranslation(['live', 'class']);
  const [isAsking, setAsking] = useState(false);
  const isReady = useGentle(view.setup.lesson!.gentle);
  return (
    <Dialog title={t('class:round.table', { table })} className="live-projected" onClose={deeds.onClose}>
      <LiveMap view={view} width={800} isLettered />
      <div className="stack">
        <Sides names={names} result={result ?? null} />
        <TableNews view={view} trouble={trouble} result={result} />
        <p role="status">{isReady && lastMoveInWords(view)}</p>
        {deeds.onCount && !result && trouble?.type === 'away' && view.state.holdings.some(Boolean) && (
          <Button look="outline" onClick={deeds.onCount}>
            {t('table.count')}
          </Button>
        )}
        {deeds.onEnter && <Button onClick={deeds.onEnter}>{t('table.enter')}</Button>}
        {!result && <Button onClick={() => setAsking(true)}>{t('table.restart')}</Button>}
      </div>
      {isAsking && (
        <Question
          question={t('table.askRestart', { table })}
          yes={t('table.restart')}
          onYes={deeds.onRestart}
          onClose={() => setAsking(false)}
        />
      )}
    </Dialog>
  );
}
