import { useEffect, useState } from 'react';
import type { BattlesView } from '../../../host/battles/view';
import { mayAnimate } from '../../kit/motion';
import { PACE, rollCallOf, type Call, type RollCall } from './roll-call';

/** The count while it runs. */
export interface Counting {
  /** The countries counted so far. */
  readonly called: readonly Call[];
  /** The most that any side will come to. */
  readonly most: number;
  skip(): void;
}

export interface Ending {
  /** A result is `fresh` if the game ended on this screen, and `old` if it was opened finished. */
  readonly stage: 'playing' | 'counting' | 'fresh' | 'old';
  readonly counting: Counting | null;
}

interface Progress {
  readonly stage: Ending['stage'];
  readonly roll?: RollCall | null;
  readonly called?: number;
}

/** Holds the result back while the countries are counted. The match itself is over, and saved, from the start. */
export function useEnding({ state, map }: BattlesView): Ending {
  const isOver = state.phase === 'count';
  const [{ stage, roll, called = 0 }, setProgress] = useState<Progress>({
    stage: isOver ? 'old' : 'playing',
  });
  if (!isOver && stage !== 'playing') setProgress({ stage: 'playing' });
  if (isOver && stage === 'playing') {
    const roll = mayAnimate() ? rollCallOf(state, map) : null;
    setProgress({ stage: roll ? 'counting' : 'fresh', roll });
  }

  useEffect(() => {
    if (!roll) return;
    const started = performance.now();
    // By the clock, so that a slow device counts several at once instead of taking longer.
    const step = (): void => {
      const now = performance.now() - started;
      if (now >= roll.length) return setProgress({ stage: 'fresh' });
      const called = roll.calls.filter(({ at }) => at <= now).length;
      setProgress((last) => (last.roll === roll ? { ...last, called } : last));
      timer = setTimeout(step, Math.ceil((roll.calls[called]?.at ?? roll.length) - now));
    };
    let timer = setTimeout(step, PACE.first);
    return () => clearTimeout(timer);
  }, [roll]);

  if (!roll) return { stage, counting: null };
  const skip = (): void => {
    // Until the first country, a tap is the last move's own, made twice by a slow finger.
    if (called > 0) setProgress({ stage: 'fresh' });
  };
  return { stage, counting: { called: roll.calls.slice(0, called), most: roll.calls.at(-1)!.number, skip } };
}
