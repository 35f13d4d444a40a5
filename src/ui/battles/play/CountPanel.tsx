import type { ReactNode } from 'react';
import { verdictOf } from '../../../game/battles/count';
import { seriesAfter } from '../../../game/match/table';
import { Button } from '../../kit/Button';
import { sideName } from '../../shell/players';
import { PlayerTag } from '../../shell/PlayerTag';
import { href, useRoute } from '../../shell/route';
import { useSavedGame } from '../../shell/saved-game';
import { say } from '../words';
import { LadderLine } from '../ladder/LadderLine';
import type { Play } from './play';
import { ranksOf } from './result';

/** A lone player, or a team's number and then its members. */
export function SideTag({ state, table, side }: Pick<Play, 'state' | 'table'> & { side: number }): ReactNode {
  const seats = state.sides[side]!;
  return (
    <span className="side-tag">
      {seats.length > 1 && <span>{sideName(table, side)}:</span>}
      {seats.map((seat) => (
        <PlayerTag key={seat} table={table} seat={seat} />
      ))}
    </span>
  );
}

export function CountTable({
  state,
  table,
  hasSeries = false,
}: Pick<Play, 'state' | 'table'> & { hasSeries?: boolean }): ReactNode {
  const verdict = verdictOf(state);
  const series = seriesAfter(table.series, verdict.winner);
  const showsArmies = verdict.by === 'armies' || verdict.by === 'first-attacker';
  return (
    <div className="count-sheet" tabIndex={0}>
      <table className="count">
        <thead>
          <tr>
            <td />
            <th scope="col">{say('count.standing')}</th>
            {showsArmies && <th scope="col">{say('setup.armies')}</th>}
            <th scope="col">{say('count.conquests')}</th>
            {hasSeries && <th scope="col">{say('count.games')}</th>}
          </tr>
        </thead>
        <tbody>
          {ranksOf(state).map(({ side, leads, standing, armies, conquests }) => (
            <tr key={side} className={leads ? 'winner' : undefined}>
              <th scope="row">
                <SideTag state={state} table={table} side={side} />
              </th>
              <td className="count-standing">{standing}</td>
              {showsArmies && <td>{armies}</td>}
              <td>{conquests}</td>
              {hasSeries && <td>{series.wins[side]}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="aside count-why">
        {say(`count.by.${verdict.by}`)}{' '}
        {hasSeries && series.draws > 0 && say('count.draws', { count: series.draws })}
      </p>
    </div>
  );
}

export function ReviewLink(): ReactNode {
  const saved = useSavedGame();
  const route = useRoute();
  return (
    (saved?.route || saved?.id) && (
      <a
        className="button outline"
        href={saved.route ? href(...saved.route, 'review') : href('review', saved.id!, ...route)}
      >
        {say('count.review')}
      </a>
    )
  );
}

export function CountPanel({ play }: { play: Play }): ReactNode {
  const { state, table, act } = play;
  return (
    <div className="hud-panel broad ending">
      <CountTable state={state} table={table} hasSeries />
      <LadderLine view={play.view} />
      <div className="row count-actions">
        {state.holdings.length > 1 && (
          <Button look="solid" onClick={() => act({ type: 'rematch' })}>
            {say('count.rematch')}
          </Button>
        )}
        <Button look="outline" onClick={() => act({ type: 'rematch', isFresh: true })}>
          {say('count.newMap')}
        </Button>
        {state.holdings.some(Boolean) && <ReviewLink />}
      </div>
    </div>
  );
}
