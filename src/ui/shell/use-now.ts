import { useEffect, useState } from 'react';

/** The time by `now`, read again every so many milliseconds, or never with null. */
export function useNow(now: () => number, every: number | null): number {
  const [, tick] = useState(0);
  useEffect(() => {
    if (every === null) return;
    const timer = setInterval(() => tick((ticks) => ticks + 1), every);
    return () => clearInterval(timer);
  }, [every]);
  return now();
}
