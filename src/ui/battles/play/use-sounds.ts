import { useEffect, useRef } from 'react';
import type { BattlesView } from '../../../host/battles/view';
import { playSound } from '../../kit/sounds';

/** Each move is heard as it is written down; opening a game and undoing are silent. */
export function useSounds({ state, history }: BattlesView): void {
  const heard = useRef(history.length);
  useEffect(() => {
    const isNew = history.length > heard.current;
    heard.current = history.length;
    if (!isNew) return;
    playSound(
      state.phase === 'count' ? 'underline' : history.at(-1)!.action.type === 'attack' ? 'cross' : 'write',
    );
  }, [state, history]);
}
