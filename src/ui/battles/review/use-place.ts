import { useEffect, useState } from 'react';

/** Milliseconds. Safari refuses more than 100 changes to the history in 30 seconds, which a dragged slider would make. */
const REST = 400;

/** The position shown, which is the last to begin with. The browser's history keeps it, for a reload or a way back. */
export function usePlace(last: number): [number, (at: number) => void] {
  const [at, setAt] = useState(() => {
    const kept = history.state as { reviewed?: [at: number, last: number] } | null;
    return kept?.reviewed?.[1] === last ? kept.reviewed[0] : last;
  });
  useEffect(() => {
    const { hash } = location;
    const keep = (): void => {
      if (location.hash === hash) history.replaceState({ reviewed: [at, last] }, '');
    };
    const timer = setTimeout(keep, REST);
    return () => clearTimeout(timer);
  }, [at, last]);
  return [at, setAt];
}
