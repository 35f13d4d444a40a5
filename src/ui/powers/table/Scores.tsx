import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Table } from '../../../game/match/table';
import { goalsMet } from '../../../game/powers/holdings';
import { standingsOf } from '../../../game/powers/standings';
import type { PowersView } from '../../../game/powers/view';
import type { PowersScreenView } from '../../../host/powers/definition';
import { inPencil, pencilOf } from '../../shell/players';
import { PlayerTag } from '../../shell/PlayerTag';
import { Art } from '../cards/Art';
import { Goals } from './Goals';
import { Standings } from './Standings';

function endingOf({ players, winners }: PowersView): 'met' | 'alone' | 'limit' {
  const winner = players[winners[0]!]!;
  const goals = winner.goals ?? [];
  if (goalsMet(winner, goals) === goals.length) return 'met';
  return players.filter(({ isOut }) => !isOut).length === 1 ? 'alone' : 'limit';
}

/** The match's table, and everybody's goal card turned up: the winner's first, with what won the game. */
export function Scores({ table, view }: { table: Table; view: PowersScreenView }): ReactNode {
  const { t } = useTranslation('powers');
  const gained = view.players.map((player) => goalsMet(player, player.goals ?? []));
  const card = (seat: number): ReactNode => {
    const hasWon = view.winners.includes(seat);
    return (
      <div
        key={seat}
        className={hasWon ? 'pw-score won' : 'pw-score'}
        style={inPencil(pencilOf(table, seat))}
      >
        <h2>
          <PlayerTag table={table} seat={seat} />
          {hasWon && <Art id="goal" />}
        </h2>
        <Goals player={view.players[seat]!} />
        <p className="hand">
          {hasWon && `${t(`end.${endingOf(view)}`)} `}
          <b>+{t('series.points', { count: gained[seat]! })}</b>
        </p>
      </div>
    );
  };
  return (
    <div className="pw-scores">
      {view.winners.map(card)}
      <Standings table={table} before={view.points} gained={gained} />
      {standingsOf(gained).map(({ seat }) => !view.winners.includes(seat) && card(seat))}
    </div>
  );
}
