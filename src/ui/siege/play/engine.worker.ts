import { expose } from 'comlink';
import { launchOf, type Shot } from '../../../game/siege/launch';
import { loadPhysics, type Result } from '../../../game/siege/physics';
import type { SiegeView } from '../../../game/siege/view';
import { siegeJobs } from '../../../host/siege/jobs';

const engine = {
  chooseMove: siegeJobs.chooseMove,
  start: async (): Promise<void> => void (await loadPhysics()),
  /** A shot, or without one a settling, frame by frame. */
  async film({ pieces, turn, orders, rules }: SiegeView, shot: Shot | null): Promise<Result> {
    const physics = await loadPhysics();
    return shot
      ? physics.shoot(pieces, launchOf(shot, turn.side, orders.weapon, rules), rules, { film: true })
      : physics.settle(pieces, rules, { film: true });
  },
};

export type Engine = typeof engine;

expose(engine);
