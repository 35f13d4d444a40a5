import type { ReactNode } from 'react';
import { talliesOf } from '../../../game/battles/count';
import { moverOf, PHASES } from '../../../game/battles/state';
import { inPencil, inSide, isTeam, pencilOf, playerName, sideName } from '../../shell/players';
import { RenamableTag } from '../../shell/RenamableTag';
import { say } from '../words';
import type { Play } from './play';

/** Characters. On a phone, two such names leave room for the phase or the clock. */
const SHORT_NAME = 7;

/** The top of the page: each side with what it has, and the phase. */
export function Scores({ state, table }: Pick<Play, 'state' | 'table'>): ReactNode {
  const mover = moverOf(state);
  const { phase, sides, reserves, resigned } = state;
  const tallies = talliesOf(state);
  const isCounting = phase === 'fight' || phase === 'count';
  const hasLongName = table.seats.some((_, seat) => playerName(table, seat).length > SHORT_NAME);
  const isCrowded = table.seats.length > 2;
  const classOf = (seat: number): string => {
    const { name, side } = table.seats[seat]!;
    const marks = [
      seat === mover && phase !== 'count' && 'to-move',
      resigned.includes(seat) && 'resigned',
      isTeam(table, side) && !name.trim() && 'nameless',
    ];
    return ['score', ...marks.filter(Boolean)].join(' ');
  };
  const scores = sides.map((seats, side) => (
    <div key={side} className={seats.length > 1 ? 'side team' : 'side'} style={inSide(table, side)}>
      {seats.length > 1 && (
        <b className="team-title">
          <bdi>{sideName(table, side)}</bdi>
          {isCounting && `: ${tallies[side]!.standing}`}
        </b>
      )}
      {seats.map((seat) => (
        <span key={seat} className={classOf(seat)} style={inPencil(pencilOf(table, seat))}>
          {/* The first Tab is for the list of countries. */}
          <RenamableTag table={table} seat={seat} isCramped={isCrowded} tabIndex={-1} />
          {phase === 'occupy' && <b>{reserves[seat]}</b>}
        </span>
      ))}
      {isCounting && seats.length === 1 && <b>{tallies[side]!.standing}</b>}
      {phase !== 'draw' && (
        <small className={isCrowded ? 'unseen' : 'score-unit'}>
          {say(phase === 'occupy' ? 'top.left' : 'top.standing')}
        </small>
      )}
    </div>
  ));
  const phases = (
    <ol className="phases">
      {PHASES.map((each) => (
        <li key={each} aria-current={each === phase ? 'step' : undefined}>
          {say(`phase.${each}`)}
          {each === 'draw' && phase === 'draw' && ` ${state.holdings.length}/${state.agreed}`}
        </li>
      ))}
    </ol>
  );
  return (
    <div
      className={
        isCrowded
          ? `scores crowded${sides.length > 2 ? ' many-sided' : ''}`
          : hasLongName
            ? 'scores long-named'
            : 'scores'
      }
    >
      {scores[0]}
      {sides.length === 2 && phases}
      {scores.slice(1)}
      {sides.length > 2 && phases}
    </div>
  );
}
