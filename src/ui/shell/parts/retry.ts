import { create } from 'zustand';
import { MissingPart } from './fetch-file';

interface Wait {
  readonly missing: MissingPart;
  /** It is being fetched again. */
  readonly isTrying: boolean;
  tryAgain(): void;
  giveUp(): void;
}

/** Everything that waits for a missing part. One message speaks for it all. */
export const useWaits = create<ReadonlyMap<object, Wait>>(() => new Map());

/** The person has been told that a part is missing, and does without it. */
export class GivenUp extends Error {}

function note(key: object, wait: Wait | null): void {
  const waits = new Map(useWaits.getState());
  if (wait ? waits.set(key, wait) : waits.delete(key)) useWaits.setState(waits, true);
}

/** Runs `load`. Whenever it misses a part, says so over whatever is on the screen, and runs it again if asked to. */
export function withRetry<Value>(load: () => Promise<Value>, signal?: AbortSignal): Promise<Value> {
  const over = new AbortController();
  return new Promise<Value>((resolve, reject) => {
    const giveUp = (): void => reject(new GivenUp());
    const attempt = (): unknown =>
      load().then(resolve, (missing: unknown) => {
        if (!(missing instanceof MissingPart) || over.signal.aborted) return reject(missing);
        const tryAgain = (): void => {
          note(over, { missing, isTrying: true, tryAgain: () => undefined, giveUp });
          attempt();
        };
        note(over, { missing, isTrying: false, tryAgain, giveUp });
      });
    signal?.addEventListener('abort', giveUp, { signal: over.signal });
    attempt();
  }).finally(() => {
    over.abort();
    note(over, null);
  });
}
