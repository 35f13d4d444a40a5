import type { ReactNode } from 'react';
import { RenamableTag } from '../../shell/RenamableTag';
import type { Play } from './play';

/** What to do, addressed to the player whose turn it is. */
export function Order({ play, children }: { play: Play; children: ReactNode }): ReactNode {
  return (
    <span>
      <span className="addressee">
        <RenamableTag table={play.table} seat={play.mover} isCramped={play.table.seats.length === 2} />:
      </span>{' '}
      {children}
    </span>
  );
}
