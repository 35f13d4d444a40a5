import { memo, useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sameJson } from '../../../../base/json';
import type { TableResult } from '../../../../classroom/class';
import type { Trouble } from '../../../../classroom/live/table-status';
import type { BattlesView } from '../../../../host/battles/view';
import { looksOf } from '../../../battles/board/looks';
import { MapPicture } from '../../../battles/board/MapPicture';
import { Sides } from '../../class/Sides';
import { TableNews } from './TableNews';

/** What the teacher's own device knows of a table. */
export interface WallTable {
  readonly table: number;
  readonly names?: readonly string[];
  readonly result?: TableResult | null;
}

export function LiveMap({
  view,
  width,
  isLettered,
}: {
  view: BattlesView;
  width: number;
  isLettered: boolean;
}): ReactNode {
  const { map, state, setup } = view;
  const looks = useMemo(() => looksOf(map, state.holdings, setup.table), [map, state.holdings, setup.table]);
  return (
    <span className="live-map">
      {looks.length > 0 && (
        <MapPicture looks={looks} lanes={map.seaLanes} width={width} isLettered={isLettered} />
      )}
    </span>
  );
}

interface Props extends WallTable {
  view: BattlesView | undefined;
  /** Until then the names have the card, since pupils are looking for their seats. */
  hasMap: boolean;
  trouble: Trouble | null;
  onOpen(table: number): void;
}

/** Only the card whose game has moved is drawn again. */
export const WallCard = memo(
  function WallCard({ table, names, result, view, hasMap, trouble, onOpen }: Props): ReactNode {
    const { t } = useTranslation('class');
    return (
      <button
        type="button"
        className={hasMap ? 'live-card has-map' : 'live-card'}
        data-trouble={result ? undefined : trouble?.type}
        onClick={() => onOpen(table)}
      >
        <span className="unseen">{t('round.table', { table })} </span>
        <b aria-hidden>{table}</b>
        {names && <Sides names={names} result={result ?? null} />}
        {view && hasMap && <LiveMap view={view} width={200} isLettered={false} />}
        {view && (hasMap || !result) && <TableNews view={view} trouble={trouble} result={result} />}
      </button>
    );
  },
  (before, now) => before.view === now.view && sameJson({ ...before, view: 0 }, { ...now, view: 0 }),
);
