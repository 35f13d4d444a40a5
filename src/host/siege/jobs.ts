import { chooseSiegeMove } from '../../ai/siege/choose';
import { seededRandom } from '../../base/random';
import type { Level } from '../../game/match/table';
import type { Shot } from '../../game/siege/launch';
import { loadPhysics } from '../../game/siege/physics';
import { tryShot } from '../../game/siege/physics/try-shot';
import type { Moved, SiegeIntent } from '../../game/siege/state';
import type { SiegeView } from '../../game/siege/view';

export const siegeJobs = {
  shoot: async (view: SiegeView, shot: Shot): Promise<Moved> =>
    tryShot(view, shot, await loadPhysics()).moved,
  settle: async ({ pieces, rules }: SiegeView): Promise<Moved> =>
    (await loadPhysics()).settle(pieces, rules).moved,
  // No seat is awaited while pieces settle, so the computer is never asked to do that.
  chooseMove: async (view: SiegeView, level: Level, seed: number): Promise<SiegeIntent> =>
    chooseSiegeMove(view, level, seededRandom(seed), await loadPhysics()) as SiegeIntent,
};
