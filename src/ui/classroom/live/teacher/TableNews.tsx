import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TableResult } from '../../../../classroom/class';
import type { Trouble } from '../../../../classroom/live/table-status';
import { sumsBySeat } from '../../../../classroom/sums';
import { verdictOf } from '../../../../game/battles/count';
import type { BattlesView } from '../../../../host/battles/view';
import { PENCILS } from '../../../kit/pencils';
import { verdictText } from '../../class/words';

interface Props {
  view: BattlesView;
  trouble: Trouble | null;
  /** What the class holds for the table, which has the last word. Undefined where there is no class. */
  result: TableResult | null | undefined;
}

/** A table's phase or its trouble, and how each side's sums are going. */
export function TableNews({ view, trouble, result }: Props): ReactNode {
  const { t } = useTranslation(['live', 'lesson']);
  const { state, setup } = view;
  const words = (): string => {
    if (result) return verdictText(result.winner);
    if (state.phase === 'count' && result === null) return t('table.uncounted');
    if (trouble?.type === 'stuck') return t('table.stuck', { minutes: trouble.minutes });
    if (trouble)
      return t(
        `table.${trouble.type}.${trouble.seats.length === 2 ? 'both' : trouble.seats[0] === 0 ? 'red' : 'blue'}`,
      );
    if (state.phase === 'count') return verdictText(verdictOf(state).winner as 0 | 1 | null);
    return t(state.phase === 'fight' && setup.lesson!.gentle ? 'gentle.table.fight' : `table.${state.phase}`);
  };
  return (
    <span className="live-news">
      <span className={trouble && !result ? `live-${trouble.type}` : undefined}>{words()}</span>
      <span className="live-sums">
        {sumsBySeat(view).map(
          ([asked, right], seat) =>
            asked > 0 && (
              <span
                key={seat}
                role="img"
                aria-label={t('lesson:sums.score', { right, asked })}
                style={{ color: PENCILS[seat as 0 | 1].colour }}
              >
                ✓{right}/{asked}
              </span>
            ),
        )}
      </span>
    </span>
  );
}
