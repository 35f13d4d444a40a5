import type { ReactNode } from 'react';
import { isTeam, sideName } from '../../shell/players';
import { RenamableTag } from '../../shell/RenamableTag';
import type { Play } from './play';

/** What to do, addressed to the player whose turn it is. */
export function Order({ play, children }: { play: Play; children: ReactNode }): ReactNode {
  const { table, mover } = play;
  const { name, side } = table.seats[mover]!;
  // "Red Dot (Red Foxes)" would say the same twice.
  const showsTeam = isTeam(table, side) && Boolean(name.trim() || table.teamNames?.[side]);
  return (
    <span>
      <span className="addressee">
        <RenamableTag table={table} seat={mover} isCramped={table.seats.length === 2} />
        {showsTeam && (
          <span className="of-team">
            (<bdi>{sideName(table, side)}</bdi>)
          </span>
        )}
        :
      </span>{' '}
      {children}
    </span>
  );
}
