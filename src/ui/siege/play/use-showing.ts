import { useEffect, useMemo, useRef, useState } from 'react';
import type { Film } from '../../../game/siege/physics/film';
import type { Connection } from '../../../host/connection';
import type { Siege } from '../../../host/siege/definition';
import type { SeenAction, SiegeScreenView } from '../../../host/siege/project';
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

const isFilmed = ({ lastAction }: SiegeScreenView): boolean =>
  lastAction?.type === 'shoot' || lastAction?.type === 'settle';

/** Physics gives the same film on every device, so it is made here. Without it, the result is shown all the same. */
async function filmOf(before: SiegeScreenView, action: SeenAction): Promise<Film | null> {
  const result = await filmed(before, action.type === 'shoot' ? action.shot : null).catch(() => null);
  return result?.film ?? null;
}

/** After a gap that the opening does not fill, or far behind, the screen goes straight to the present. */
function lengthened(queue: readonly SiegeScreenView[], view: SiegeScreenView): SiegeScreenView[] {
  const last = queue.at(-1)?.moves ?? -1;
  const news = [...(view.opening ?? []).filter(({ moves }) => moves > last), view];
  return news[0]!.moves === last + 1 && queue.length <= LONGEST_QUEUE ? [...queue, ...news] : news;
}

/** Lines up the host's actions to be shown one by one, and asks it to wait until they have been. */
export function useShowing(connection: Connection<Siege>): Shown {
  const [queue, setQueue] = useState(() => lengthened([], connection.snapshot().view));
  const [seen, after] = queue as [SiegeScreenView, SiegeScreenView?];
  const newest = useRef(queue.at(-1)!);
  const resume = useRef<() => void>(null);
  useEffect(() => {
    if (seen !== newest.current) return void (resume.current ??= connection.pause?.() ?? null);
    resume.current?.();
    resume.current = null;
  }, [connection, seen]);
  useEffect(() => {
    const look = (): void => {
      const { view } = connection.snapshot();
      if (view.moves === newest.current.moves) return;
      newest.current = view;
      setQueue((old) => lengthened(old, view));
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

  const made = useLoaded(
    async () => (after && isFilmed(after) ? { after, film: await filmOf(seen, after.lastAction!) } : null),
    [after],
  );
  const film = after && !isFilmed(after) ? null : made?.after === after ? made?.film : undefined;
  const showing = useMemo(
    () => (after && film !== undefined ? { action: after.lastAction!, film, before: seen, after } : null),
    [film, seen, after],
  );
  const endShowing = (): void => setQueue((old) => (old[0] === seen && old.length > 1 ? old.slice(1) : old));
  return { seen, isBehind: after !== undefined, showing, endShowing };
}
