import { expose } from 'comlink';
import { chooseSiegeMove, type SiegeMove } from '../../../ai/siege/choose';
import { seededRandom } from '../../../base/random';
import type { Level } from '../../../game/match/table';
import { launchOf } from '../../../game/siege/launch';
import { loadPhysics, type Physics } from '../../../game/siege/physics';
import type { Film } from '../../../game/siege/physics/film';
import type { SiegeAction } from '../../../game/siege/state';
import type { SiegeView } from '../../../game/siege/view';

export interface Filmed {
  readonly action: SiegeAction;
  readonly film: Film | null;
}

let loading: Promise<Physics> | undefined;
const physics = (): Promise<Physics> => (loading ??= loadPhysics());

async function carryOut({ pieces, turn, orders, rules }: SiegeView, move: SiegeMove): Promise<Filmed> {
  if (move.type !== 'shoot') return { action: move, film: null };
  const launch = launchOf(move.shot, turn.side, orders.weapon, rules);
  const { moved, film } = (await physics()).shoot(pieces, launch, rules, { film: true });
  return { action: { type: 'shoot', shot: move.shot, moved }, film };
}

const engine = {
  start: async (): Promise<void> => void (await physics()),
  carryOut,
  async settle({ pieces, rules }: SiegeView): Promise<Filmed> {
    const { moved, film } = (await physics()).settle(pieces, rules, { film: true });
    return { action: { type: 'settle', moved }, film };
  },
  move: async (view: SiegeView, level: Level, seed: number): Promise<Filmed> =>
    carryOut(view, chooseSiegeMove(view, level, seededRandom(seed), await physics())),
};

export type Engine = typeof engine;

expose(engine);
