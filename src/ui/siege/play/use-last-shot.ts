import type { Vector } from '../../../game/siege/field';
import type { Shot } from '../../../game/siege/launch';
import { useLoaded } from '../../shell/use-loaded';
import { filmed } from './engine';
import { traceOf } from './flight';
import type { Play } from './use-play';

/** The side's last shot with its present weapon. Its trace is simulated again, so it outlives a reload. */
export function useLastShot({ view, seats, mover }: Play): { last?: Shot; trace?: Vector[] } {
  const ranging = seats.includes(mover) ? view.ranging : null;
  const traced = useLoaded(async () => {
    if (!ranging) return null;
    // The game can go on without its guide.
    const result = await filmed({ ...view, pieces: ranging.pieces }, ranging.shot).catch(() => null);
    return result?.film ? { move: ranging.move, trace: traceOf(result.film) } : null;
  }, [ranging?.move]);
  return { last: ranging?.shot, trace: traced?.move === ranging?.move ? traced?.trace : undefined };
}
