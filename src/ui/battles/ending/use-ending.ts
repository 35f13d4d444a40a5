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
  /** Just after a count, a tap was meant to skip it and must press nothing. It calls this instead. */
  readonly onLateTap: (() => void) | null;
}

/** Milliseconds without a tap, after which a finger has stopped hurrying the count. */
export const CALM = 900;

interface Progress {
  readonly stage: Ending['stage'];
  readonly roll?: RollCall | null;
  readonly called?: number;
  /** Taps since the count ended, for as long as they keep coming. */
  readonly lateTaps?: number;
}

const COUNTED: Progress = { stage: 'fresh', lateTaps: 0 };

/** Holds the result back while the countries are counted. The match itself is over, and saved, from the start. */
export function useEnding({ state, map }: BattlesView): Ending {
  const isOver = state.phase === 'count';
  const [{ stage, roll, called = 0, lateTaps }, setProgress] = useState<Progress>({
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
      if (now >= roll.length) return setProgress(COUNTED);
      const called = roll.calls.filter(({ at }) => at <= now).length;
      setProgress((last) => (last.roll === roll ? { ...last, called } : last));
      timer = setTimeout(step, Math.ceil((roll.calls[called]?.at ?? roll.length) - now));
    };
    let timer = setTimeout(step, PACE.first);
    return () => clearTimeout(timer);
  }, [roll]);

  useEffect(() => {
    if (lateTaps === undefined) return;
    const timer = setTimeout(() => setProgress({ stage: 'fresh' }), CALM);
    return () => clearTimeout(timer);
  }, [lateTaps]);

  const onLateTap = lateTaps === undefined ? null : () => setProgress({ stage, lateTaps: lateTaps + 1 });
  if (!roll) return { stage, counting: null, onLateTap };
  const skip = (): void => {
    // Until the first country, a tap is the last move's own, made twice by a slow finger.
    if (called > 0) setProgress(COUNTED);
  };
  return {
    stage,
    counting: { called: roll.calls.slice(0, called), most: roll.calls.at(-1)!.number, skip },
    onLateTap,
  };
}
