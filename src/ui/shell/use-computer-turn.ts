import { useEffect, useEffectEvent } from 'react';
import { pause } from '../../base/pause';

/** Milliseconds. */
const RETRY_AFTER = 3000;

/**
 * Runs `makeMove` once for each `turn` that is not null, and aborts it when the turn changes, as it does on undo.
 * If it fails, as when its worker cannot be fetched, that is reported and it is tried again: no game is left stuck.
 */
export function useComputerTurn(
  turn: unknown,
  makeMove: (signal: AbortSignal) => Promise<void>,
  onFailure: () => void,
): void {
  const run = useEffectEvent(async (signal: AbortSignal) => {
    while (!signal.aborted) {
      try {
        return await makeMove(signal);
      } catch {
        if (signal.aborted) return;
        onFailure();
        await pause(RETRY_AFTER);
      }
    }
  });
  useEffect(() => {
    const stop = new AbortController();
    if (turn !== null) void run(stop.signal);
    return () => stop.abort();
  }, [turn]);
}
