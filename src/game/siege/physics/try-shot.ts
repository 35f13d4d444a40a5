import { launchOf, type Shot } from '../launch';
import type { SiegeState } from '../state';
import type { Physics, Result } from './index';

type Scene = Pick<SiegeState, 'pieces' | 'turn' | 'orders' | 'rules'>;

/** What a shot by the side whose turn it is would do. */
export function tryShot({ pieces, turn, orders, rules }: Scene, shot: Shot, physics: Physics): Result {
  return physics.shoot(pieces, launchOf(shot, turn.side, orders.weapon, rules), rules);
}
