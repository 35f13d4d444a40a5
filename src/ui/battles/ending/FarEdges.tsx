import type { ReactNode } from 'react';
import type { Seating } from '../../../storage/preferences';
import { inSide, sideName } from '../../shell/players';
import { headlineOf, ranksOf, verdictInWords } from './result';
import { Tallies } from './Tallies';
import type { Play } from '../play/play';

const EDGES = { together: [], facing: ['top'], round: ['left', 'top', 'right'] };

function FarResult({ play: { state, table } }: { play: Play }): ReactNode {
  return (
    <>
      <p className="far-verdict" style={{ color: headlineOf(state, table).colour }}>
        {verdictInWords(state, table)}
      </p>
      {ranksOf(state).map(({ side, leads, standing }) => (
        <p key={side} className={leads ? 'far-rank winner' : 'far-rank'} style={inSide(table, side)}>
          <bdi>{sideName(table, side)}</bdi>
          <span className="count-standing">{standing}</span>
        </p>
      ))}
    </>
  );
}

interface Props {
  play: Play;
  seating: Seating;
  children: ReactNode;
}

/** The count is for everybody at once, so it is repeated along each other edge at which people sit. */
export function FarEdges({ play, seating, children }: Props): ReactNode {
  const { counting } = play.ending;
  return (
    <div className="far-edges">
      <div className="within-edges">{children}</div>
      {play.state.phase === 'count' &&
        EDGES[seating].map((edge) => (
          <div key={edge} className="far-edge" data-edge={edge} aria-hidden>
            {counting ? <Tallies play={play} counting={counting} /> : <FarResult play={play} />}
          </div>
        ))}
    </div>
  );
}
