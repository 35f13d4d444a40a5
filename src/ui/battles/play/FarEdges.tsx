import type { ReactNode } from 'react';
import type { Seating } from '../../../storage/preferences';
import { SideTag } from './CountPanel';
import type { Play } from './play';
import { ranksOf, verdictInWords } from './result';

const EDGES = { together: [], facing: ['top'], round: ['left', 'top', 'right'] };

interface Props extends Pick<Play, 'state' | 'table'> {
  seating: Seating;
  children: ReactNode;
}

/** The count is for everybody at once, so the result is repeated along each other edge at which people sit. */
export function FarEdges({ state, table, seating, children }: Props): ReactNode {
  return (
    <div className="far-edges">
      <div className="within-edges">{children}</div>
      {state.phase === 'count' &&
        EDGES[seating].map((edge) => (
          <div key={edge} className="far-edge" data-edge={edge} aria-hidden>
            <p className="far-verdict">{verdictInWords(state, table)}</p>
            {ranksOf(state).map(({ side, leads, standing }) => (
              <p key={side} className={leads ? 'far-rank winner' : 'far-rank'}>
                <SideTag state={state} table={table} side={side} />
                <span className="count-standing">{standing}</span>
              </p>
            ))}
          </div>
        ))}
    </div>
  );
}
