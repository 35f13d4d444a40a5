import type { ReactNode } from 'react';
import { verdictOf } from '../../../game/battles/count';
import { seriesAfter } from '../../../game/match/table';
import { Button } from '../../kit/Button';
import { inSide } from '../../shell/players';
import { href, useRoute } from '../../shell/route';
import { useSavedGame } from '../../shell/saved-game';
import { SideLine } from '../../shell/SideLine';
import { PictureButton } from './PictureButton';
import { columnsOf, ranksOf, reasonInWords } from './result';
import { TallyMarks } from './Tallies';
import { say } from '../words';
import { LadderLine } from '../ladder/LadderLine';
import type { Play } from '../play/play';

/** With more sides, the table has no room for their tally marks. */
const MOST_TALLIED = 4;

export function CountTable({
  state,
  table,
  hasSeries = false,
}: Pick<Play, 'state' | 'table'> & { hasSeries?: boolean }): ReactNode {
  const series = seriesAfter(table.series, verdictOf(state).winner);
  const [ranks, columns] = [ranksOf(state), columnsOf(state)];
  const most = Math.max(...ranks.map(({ standing }) => standing));
  return (
    <div className="count-sheet" tabIndex={0}>
      <p className="count-why">
        {reasonInWords(state, table)}{' '}
        {hasSeries && series.draws > 0 && say('count.draws', { count: series.draws })}
      </p>
      <table className="count">
        <thead>
          <tr>
            <td />
            {columns.map(({ key, title }) => (
              <th key={key} scope="col">
                {title}
              </th>
            ))}
            {hasSeries && <th scope="col">{say('count.games')}</th>}
          </tr>
        </thead>
        <tbody>
          {ranks.map((rank) => (
            <tr key={rank.side} className={rank.isResigned ? 'resigned' : undefined}>
              <th scope="row" style={inSide(table, rank.side)}>
                <SideLine table={table} side={rank.side} />
                {ranks.length <= MOST_TALLIED && <TallyMarks count={rank.standing} room={most} />}
              </th>
              {columns.map(({ key, decides }) => (
                <td key={key} className={`count-${key}`}>
                  {decides && rank.leads ? <mark>{rank[key]}</mark> : rank[key]}
                </td>
              ))}
              {hasSeries && <td>{series.wins[rank.side]}</td>}
            </tr>
          ))}
        </tbody>
      </table>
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
        <PictureButton play={play} />
      </div>
    </div>
  );
}
