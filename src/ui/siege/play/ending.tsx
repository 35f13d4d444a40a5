import { rematchTable, type Table } from '../../../game/match/table';
import type { SiegeState } from '../../../game/siege/state';
import { Button } from '../../kit/Button';
import { sideName } from '../../shell/players';
import type { Mode } from './mode';
import type { Play } from './use-play';
import type { Words } from './words';

type Verdict = NonNullable<SiegeState['verdict']>;

/** It names the loser, since both sides read it. */
export function reasonFor(t: Words, table: Table, { winner, by }: Verdict): string {
  if (by === 'rounds') return t('end.rounds');
  if (winner === null) return t(by === 'fireball' ? 'end.bothBurnt' : 'end.bothFallen');
  return t(`end.${by}`, { name: sideName(table, 1 - winner) });
}

export function ending(t: Words, { table, act }: Play, verdict: Verdict): Mode {
  const { winner } = verdict;
  const next = rematchTable(table, winner);
  return {
    viewpoint: winner === null ? { at: 'table' } : { at: 'target', side: winner },
    stage: { orbit: true },
    aside: (
      <p className="sg-score">
        {sideName(table, 0)} <b>{next.series.wins.join(' : ')}</b> {sideName(table, 1)}
      </p>
    ),
    news: reasonFor(t, table, verdict),
    prompt: winner === null ? t('end.draw') : t('end.winner', { name: sideName(table, winner) }),
    isNameless: true,
    buttons: (
      <Button key="rematch" look="solid" onClick={() => act({ type: 'rematch' })}>
        {t('end.rematch')}
      </Button>
    ),
  };
}
