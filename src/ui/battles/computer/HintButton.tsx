import { useEffect, useRef, type ReactNode } from 'react';
import { IconButton } from '../../kit/Button';
import type { Play } from '../play/play';
import { say } from '../words';
import { askHint } from './ask-hint';

export function HintButton({
  play: { state, table, map, isWaiting, draft, sketch },
}: {
  play: Play;
}): ReactNode {
  const asking = useRef<AbortController>(null);
  // A hint that comes after the player has begun a move of their own would overwrite it.
  useEffect(() => () => asking.current?.abort(), [state, draft.chosen, draft.armies]);
  if (!table.hints || (state.phase !== 'occupy' && state.phase !== 'fight')) return null;
  const ask = async (): Promise<void> => {
    asking.current?.abort();
    const { signal } = (asking.current = new AbortController());
    sketch({ advice: { words: say('computer.looking') } });
    try {
      sketch(await askHint(state, map, signal));
    } catch {
      if (!signal.aborted) sketch({ problem: say('computer.noHint') });
    }
  };
  return <IconButton icon="hint" label={say('computer.hint')} disabled={isWaiting} onClick={ask} />;
}
