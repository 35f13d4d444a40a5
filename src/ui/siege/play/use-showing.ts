import { useEffect, useMemo, useRef, useState } from 'react';
import type { Film } from '../../../game/siege/physics/film';
import type { Connection } from '../../../host/connection';
import type { SeenAction, Siege, SiegeScreenView } from '../../../host/siege/definition';
import { useLoaded } from '../../shell/use-loaded';
import { filmed } from './engine';

/** Actions that may wait to be shown. */
const LONGEST_QUEUE = 12;

/** An action that is saved already, and is being shown. */
export interface Showing {
  readonly action: SeenAction;
  readonly film: Film | null;
  readonly before: SiegeScreenView;
  readonly after: SiegeScreenView;
}

interface Shown {
  /** The onlooker's view that the players have got as far as. */
  readonly seen: SiegeScreenView;
  /** The host is further on. `showing` follows once its film is ready. */
  readonly isBehind: boolean;
  readonly showing: Showing | null;
  endShowing(): void;
}

/** Physics gives the same film on every device, so it is made here. Without it, the result is shown all the same. */
async function filmOf(before: SiegeScreenView, action: SeenAction): Promise<Film | null> {
  if (action.type !== 'shoot' && action.type !== 'settle') return null;
  const result = await filmed(before, action.type === 'shoot' ? action.shot : null).catch(() => null);
  return result?.film ?? null;
}

/** Lines up the host's actions to be shown one by one, and asks it to wait until they have been. */
export function useShowing(connection: Connection<Siege>): Shown {
  const [queue, setQueue] = useState(() => [connection.snapshot().view]);
  const newest = useRef(queue[0]!);
  const resume = useRef<() => void>(null);
  useEffect(() => {
    const look = (): void => {
      const { view } = connection.snapshot();
      const { moves } = newest.current;
      if (view.moves === moves) return;
      newest.current = view;
      // After a gap, as when a connection comes back, or far behind, the screen goes straight to the present.
      setQueue((old) => (view.moves === moves + 1 && old.length <= LONGEST_QUEUE ? [...old, view] : [view]));
      // At once, before the host sets a computer thinking in the worker that is to make the film.
      resume.current ??= connection.pause?.() ?? null;
    };
    look();
    const stop = connection.subscribe(look);
    return () => {
      stop();
      resume.current?.();
      resume.current = null;
    };
  }, [connection]);
  const [seen, after] = queue as [SiegeScreenView, SiegeScreenView?];
  useEffect(() => {
    if (seen !== newest.current) return;
    resume.current?.();
    resume.current = null;
  }, [seen]);

  const made = useLoaded(
    async () => after && { after, film: await filmOf(seen, after.lastAction!) },
    [after],
  );
  const showing = useMemo(
    () => (made && made.after === after ? { ...made, action: made.after.lastAction!, before: seen } : null),
    [made, seen, after],
  );
  const endShowing = (): void => setQueue((old) => (old[0] === seen && old.length > 1 ? old.slice(1) : old));
  return { seen, isBehind: after !== undefined, showing, endShowing };
}
