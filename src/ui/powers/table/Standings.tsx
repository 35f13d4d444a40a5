import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Table } from '../../../game/match/table';
import { gameNumberOf, standingsOf } from '../../../game/powers/standings';
import { listed } from '../../shell/i18n';
import { playerName } from '../../shell/players';
import { PlayerTag } from '../../shell/PlayerTag';
import './series.css';

interface Props {
  table: Table;
  /** Each seat's points from the earlier games. */
  before: readonly number[];
}

/** The match's table, once a game has given each seat the points in `gained`. */
export function Standings({ table, before, gained }: Props & { gained: readonly number[] }): ReactNode {
  const { t } = useTranslation('powers');
  const rows = standingsOf(before.map((points, seat) => points + gained[seat]!));
  const leaders = rows.filter(({ place }) => place === 1).map(({ seat }) => playerName(table, seat));
  const game = gameNumberOf(table.series);
  const lead = leaders.length === rows.length ? 'level' : leaders.length === 1 ? 'leader' : 'leaders';
  return (
    <table className="pw-standings">
      <caption className="hand">{t(`series.${lead}`, { game, names: listed(leaders) })}</caption>
      <thead>
        <tr>
          <td colSpan={2} />
          {game > 1 && <th scope="col">{t('series.before')}</th>}
          {game > 1 && <th scope="col">{t('series.gained')}</th>}
          <th scope="col">{t('series.total')}</th>
        </tr>
      </thead>
      <tbody className="hand">
        {rows.map(({ seat, place, points }) => (
          <tr key={seat} className={place === 1 && lead !== 'level' ? 'leads' : undefined}>
            <td>{place}.</td>
            <th scope="row">
              <PlayerTag table={table} seat={seat} />
            </th>
            {game > 1 && <td>{before[seat]}</td>}
            {game > 1 && <td>+{gained[seat]}</td>}
            <td>
              <b>{points}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A player's points while a later game of the match is on. Whoever is ahead is highlighted. */
export function MatchPoints({ table, before, seat }: Props & { seat: number }): ReactNode {
  const { t } = useTranslation('powers');
  if (gameNumberOf(table.series) === 1) return null;
  const count = before[seat]!;
  const leads = count === Math.max(...before) && count > Math.min(...before);
  return (
    <small className={leads ? 'pw-points leads' : 'pw-points'}>
      {t('series.points', { count })}
      {leads && <span className="unseen"> {t('series.ahead')}</span>}
    </small>
  );
}
