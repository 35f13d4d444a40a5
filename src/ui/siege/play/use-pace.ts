import { useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import { useDraft } from '../../shell/use-draft';
import { BEAT_TIMES, isRoutine, type Beat } from './storyboard';
import type { Play } from './use-play';

/** Milliseconds that a beat waits on a screen that has no seat, and so nobody to tap it on. */
const READING_TIME = 3000;

interface Pace {
  /** The beat that is on the screen. */
  readonly index: number;
  next(): void;
  /** Moves on, and from a routine beat past the round's other routine ones too. */
  skip(): void;
}

/** Goes through an action's beats, by the clock or as the players ask. */
export function usePace({ showing, seen, seats, endShowing }: Play, beats: readonly Beat[]): Pace {
  const [reached, reach] = useDraft(seen, 0);
  const [hurry, setHurry] = useState<{ seen: number; round: number } | null>(null);
  const skippedRound = hurry?.seen === seen ? hurry.round : null;
  const index = beats.findIndex(
    (beat, at) => at >= reached && !(beat.score.round === skippedRound && isRoutine(beat)),
  );
  const beat = beats[index];

  const next = (): void => {
    if (beat) return reach(index + 1);
    // An eruption is told in several actions, with physics between them.
    if (skippedRound !== null && showing?.after.phase === 'settle')
      setHurry({ seen: seen + 1, round: skippedRound });
    endShowing();
  };
  const skip = (): void => {
    if (beat && isRoutine(beat)) setHurry({ seen, round: beat.score.round });
    next();
  };

  const isUnattended = seats.length === 0;
  const moveOn = useEffectEvent(next);
  useLayoutEffect(() => {
    if (showing && !beat) moveOn();
  }, [showing, beat]);
  useEffect(() => {
    const time = beat && (BEAT_TIMES[beat.kind] ?? (isUnattended && !beat.film ? READING_TIME : null));
    if (!time) return;
    const timer = setTimeout(moveOn, time);
    return () => clearTimeout(timer);
  }, [beat, isUnattended]);
  return { index, next, skip };
}
