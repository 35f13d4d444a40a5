import type { ReactNode } from 'react';
import { PlayerTag } from '../../shell/PlayerTag';
import type { Play } from './play';

/** What to do, addressed to the player whose turn it is. */
export function Order({ play, children }: { play: Play; children: ReactNode }): ReactNode {
  return (
    <span>
      <span className="addressee">
        <PlayerTag table={play.table} seat={play.mover} />:
      </span>{' '}
      {children}
    </span>
  );
}
