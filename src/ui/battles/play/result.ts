import { talliesOf, verdictOf, type Tally } from '../../../game/battles/count';
import type { BattlesState } from '../../../game/battles/state';
import type { Table } from '../../../game/match/table';
import { listed } from '../../shell/i18n';
import { sideName } from '../../shell/players';
import { say } from '../words';

export interface Rank extends Tally {
  readonly side: number;
  /** It has won, or shares the draw. */
  readonly leads: boolean;
}

export function ranksOf(state: BattlesState): Rank[] {
  const { leaders } = verdictOf(state);
  return talliesOf(state)
    .map((tally, side) => ({ ...tally, side, leads: leaders.includes(side) }))
    .sort((a, b) => Number(b.leads) - Number(a.leads) || b.standing - a.standing);
}

export function verdictInWords(state: BattlesState, table: Table): string {
  const { winner, leaders } = verdictOf(state);
  if (winner !== null) return say('count.winner', { name: sideName(table, winner) });
  if (leaders.length === state.sides.length) return say(leaders.length > 2 ? 'count.allDraw' : 'count.draw');
  const names = leaders.map((side) => sideName(table, side));
  return say('count.drawBetween', { names: listed(names) });
}
