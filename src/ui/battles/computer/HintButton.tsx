import { useEffect, useRef, type ReactNode } from 'react';
import { IconButton } from '../../kit/Button';
import type { Draft } from '../play/draft';
import type { Play } from '../play/play';
import { say } from '../words';
import { askHint } from './ask-hint';

export function HintButton({
  play: { state, table, map, isWaiting, draft, sketch },
}: {
  play: Play;
}): ReactNode {
  const asking = useRef<{ stop: AbortController; advice: Draft['advice'] }>(null);
  // Whatever the player does clears the advice, and a hint that came after that would overwrite their move.
  useEffect(
    () => () => {
      if (asking.current?.advice === draft.advice) asking.current.stop.abort();
    },
    [draft.advice],
  );
  if (!table.hints || (state.phase !== 'occupy' && state.phase !== 'fight')) return null;
  const ask = async (): Promise<void> => {
    const [stop, advice] = [new AbortController(), { words: say('computer.looking') }];
    const { signal } = stop;
    asking.current?.stop.abort();
    asking.current = { stop, advice };
    sketch({ advice });
    try {
      const hinted = await askHint(state, map, signal);
      if (!signal.aborted) sketch(hinted);
    } catch {
      if (!signal.aborted) sketch({ problem: say('computer.noHint') });
    }
  };
  return <IconButton icon="hint" label={say('computer.hint')} disabled={isWaiting} onClick={ask} />;
}
