import type { ReactNode } from 'react';
import { hasResigned } from '../../../game/battles/state';
import { inSide, sideName } from '../../shell/players';
import type { Play } from '../play/play';
import { tallyMarks, tallySize } from './doodles';
import type { Counting } from './use-ending';

/** Every side is given `room` for as many marks, so that theirs are of one size. */
export function TallyMarks({ count, room }: { count: number; room: number }): ReactNode {
  const { width, height } = tallySize(room);
  return (
    <svg
      className="tally-marks"
      viewBox={`0 0 ${width} ${height}`}
      preserveAspectRatio="xMinYMid"
      aria-hidden
    >
      {tallyMarks(count).map((mark) => (
        <path key={mark} d={mark} pathLength={1} />
      ))}
    </svg>
  );
}

/** The count so far. The sides keep the order of play, which tells nothing. */
export function Tallies({ play: { state, table }, counting }: { play: Play; counting: Counting }): ReactNode {
  const sides = [...state.sides.keys()].filter((side) => !hasResigned(state, side));
  return (
    <div className={sides.length > 2 ? 'tallies crowded' : 'tallies'} aria-hidden>
      {sides.map((side) => {
        const count = counting.called.filter((call) => call.side === side).length;
        return (
          <div key={side} className="tally" style={inSide(table, side)}>
            <b key={count}>{count}</b>
            <bdi>{sideName(table, side)}</bdi>
            <TallyMarks count={count} room={counting.most} />
          </div>
        );
      })}
    </div>
  );
}
