import { rematchTable } from '../../../game/match/table';
import type { SiegeState } from '../../../game/siege/state';
import { Button } from '../../kit/Button';
import { sideName } from '../../shell/players';
import type { Mode } from './mode';
import type { Play } from './use-play';
import type { Words } from './words';

export function ending(
  t: Words,
  { table, act }: Play,
  { winner, by }: NonNullable<SiegeState['verdict']>,
): Mode {
  const next = rematchTable(table, winner);
  return {
    viewpoint: winner === null ? { at: 'table' } : { at: 'target', side: winner },
    stage: { orbit: true },
    aside: (
      <p className="sg-score">
        {sideName(table, 0)} <b>{next.series.wins.join(' : ')}</b> {sideName(table, 1)}
      </p>
    ),
    news: t(`end.${by}`),
    prompt: winner === null ? t('end.draw') : t('end.winner', { name: sideName(table, winner) }),
    isNameless: true,
    buttons: (
      <Button key="rematch" look="solid" onClick={() => act({ type: 'rematch' })}>
        {t('end.rematch')}
      </Button>
    ),
  };
}
