import { useEffect, useEffectEvent, useState, type DependencyList } from 'react';
import { GivenUp, withRetry } from './parts/retry';

/**
 * The result of `load`, or undefined until it has come. If a part that it needs is missing, the person is told and can
 * try again, and the screen stays. Any other failure goes to the nearest error boundary.
 */
export function useLoaded<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  keys: DependencyList,
  onGivenUp?: () => void,
): Value | undefined {
  const [result, setResult] = useState<{ value?: Value; error?: unknown }>({});
  const fail = useEffectEvent((error: unknown) =>
    error instanceof GivenUp ? onGivenUp?.() : setResult({ error }),
  );
  useEffect(() => {
    const stop = new AbortController();
    withRetry(() => load(stop.signal), stop.signal).then(
      (value) => !stop.signal.aborted && setResult({ value }),
      (error: unknown) => !stop.signal.aborted && fail(error),
    );
    return () => stop.abort();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the caller's keys stand for `load`
  }, keys);
  if (result.error) throw result.error;
  return result.value;
}
