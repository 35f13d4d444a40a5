import type { ReactNode } from 'react';
import { sidesOf } from '../../game/match/table';
import { inSide, isTeam, sideName, type Seated } from './players';
import { PlayerTag } from './PlayerTag';

/** A lone player, or a team's name and then its members. */
export function SideLine({ table, side }: { table: Seated; side: number }): ReactNode {
  return (
    <span className="side-line" style={inSide(table, side)}>
      {isTeam(table, side) && <bdi className="team-name">{sideName(table, side)}:</bdi>}
      {sidesOf(table.seats)[side]!.map((seat) => (
        <PlayerTag key={seat} table={table} seat={seat} />
      ))}
    </span>
  );
}
