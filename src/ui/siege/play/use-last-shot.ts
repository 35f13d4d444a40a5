import type { Vector } from '../../../game/siege/field';
import type { Shot } from '../../../game/siege/launch';
import { useLoaded } from '../../shell/use-loaded';
import { filmed } from './engine';
import { landingOf, traceOf, type Landing } from './flight';
import type { Play } from './use-play';

/** The player's last shot with the present weapon. Its flight is simulated again, so it outlives a reload. */
export function useLastShot({ view, seats, mover }: Play): {
  last?: Shot;
  trace?: Vector[];
  landed?: Landing;
} {
  const ranging = seats.includes(mover) ? view.ranging : null;
  const traced = useLoaded(async () => {
    if (!ranging) return null;
    const then = { ...view, pieces: ranging.pieces };
    // The game can go on without its guide.
    const film = (await filmed(then, ranging.shot).catch(() => null))?.film;
    return film && { move: ranging.move, flight: { trace: traceOf(film), landed: landingOf(film, then) } };
  }, [ranging?.move]);
  return { last: ranging?.shot, ...(traced?.move === ranging?.move && traced?.flight) };
}
