import type { ComponentProps, CSSProperties, ReactNode } from 'react';
import { startingReserves } from '../../../game/battles/house-rules';
import type { BattlesState } from '../../../game/battles/state';
import { PLACES, TenFrame } from './TenFrame';
import './sums.css';

interface Props {
  state: BattlesState;
  /** About how many characters are written, so that they can be as large as will fit. */
  length: number;
  /** Shown only in a game whose every number fits a ten-frame. */
  frames: readonly ComponentProps<typeof TenFrame>[];
  children?: ReactNode;
}

/** The head of the panel: the sum, written large, and counters to count. */
export function Working({ state, length, frames, children }: Props): ReactNode {
  const hasCounters = Math.max(...startingReserves(state.sides, state.rules)) <= PLACES;
  return (
    <div className={hasCounters ? 'working counted' : 'working'}>
      <p style={{ '--length': length } as CSSProperties} aria-live="polite" aria-atomic>
        {children}
      </p>
      {hasCounters && (
        <div className="ten-frames">
          {frames.map((frame, index) => (
            <TenFrame key={index} {...frame} />
          ))}
        </div>
      )}
    </div>
  );
}
