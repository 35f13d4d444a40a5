import { useEffect, useRef } from 'react';
import { playSound } from '../../kit/sounds';
import type { Play } from './play';

/** Each move is heard as it is written down, and each country as it is counted; opening a game and undoing are silent. */
export function useSounds({ view: { history }, ending: { stage, counting } }: Play): void {
  const heard = useRef(history.length);
  useEffect(() => {
    const isNew = history.length > heard.current;
    heard.current = history.length;
    if (isNew) playSound(history.at(-1)!.action.type === 'attack' ? 'cross' : 'write');
  }, [history]);
  const counted = counting?.called.length ?? 0;
  useEffect(() => void (counted > 0 && playSound('tally')), [counted]);
  useEffect(() => void (stage === 'fresh' && playSound('fanfare')), [stage]);
}
