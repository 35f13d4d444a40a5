import type { Physics } from '../../../src/game/siege/physics';
import { tryShot } from '../../../src/game/siege/physics/try-shot';
import type { Moved, SiegeMatch } from '../../../src/game/siege/state';

/** Simulates each shot and settling of a game again, in order. The results equal the `moved` in its log. */
export function replayShots({ log, states }: SiegeMatch, physics: Physics): Moved[] {
  return log.flatMap((action, move) => {
    const state = states[move]!;
    if (action.type === 'shoot') return [tryShot(state, action.shot, physics).moved];
    return action.type === 'settle' ? [physics.settle(state.pieces, state.rules).moved] : [];
  });
}
