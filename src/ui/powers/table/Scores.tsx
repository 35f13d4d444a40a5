import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Table } from '../../../game/match/table';
import { goalsMet } from '../../../game/powers/holdings';
import type { PowersView } from '../../../game/powers/view';
import type { PowersScreenView } from '../../../host/powers/definition';
import { inPencil, pencilOf } from '../../shell/players';
import { PlayerTag } from '../../shell/PlayerTag';
import { Art } from '../cards/Art';
import { Goals } from './Goals';

function endingOf({ players, winners }: PowersView): 'met' | 'alone' | 'limit' {
  const winner = players[winners[0]!]!;
  const goals = winner.goals ?? [];
  if (goalsMet(winner, goals) === goals.length) return 'met';
  return players.filter(({ isOut }) => !isOut).length === 1 ? 'alone' : 'limit';
}

/** Everybody's goal card, turned up at the end, with the match's running points. */
export function Scores({ table, view }: { table: Table; view: PowersScreenView }): ReactNode {
  const { t } = useTranslation('powers');
  return (
    <div className="pw-scores">
      <p className="hand">{t(`end.${endingOf(view)}`)}</p>
      {view.players.map((player, seat) => {
        const met = goalsMet(player, player.goals ?? []);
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
            <Goals player={player} />
            <p className="hand">
              {t('end.points')} {view.points[seat]} + {met} = <b>{view.points[seat]! + met}</b>
            </p>
          </div>
        );
      })}
    </div>
  );
}
