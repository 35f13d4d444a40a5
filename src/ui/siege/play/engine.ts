import type { Shot } from '../../../game/siege/launch';
import type { Result } from '../../../game/siege/physics';
import type { SiegeView } from '../../../game/siege/view';
import type { Remote } from '../../../host/definition';
import type { Siege } from '../../../host/siege/definition';
import { workerOf } from '../../shell/worker';
import type { Engine } from './engine.worker';

/** Physics and the computer share one worker, which lives on because WebAssembly is slow to load. */
export const ask = workerOf<Engine>(
  () => new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }),
  Infinity,
);

let last: { pieces: unknown; shot: string; result: Result } | undefined;

/** The host in this page asks what a shot does, and then the screen asks for its film, so the last is remembered. */
export async function filmed(view: SiegeView, shot: Shot | null): Promise<Result> {
  const asked = { pieces: view.pieces, shot: JSON.stringify([shot, view.turn.side, view.orders.weapon]) };
  if (last?.pieces === asked.pieces && last.shot === asked.shot) return last.result;
  const result = await ask((engine) => engine.film(view, shot));
  last = { ...asked, result };
  return result;
}

/** They are never aborted, since that would end the worker. The host drops an answer that comes too late. */
export const jobs: Remote<Siege['jobs']> = {
  shoot: async (view, shot) => (await filmed(view, shot)).moved,
  settle: async (view) => (await filmed(view, null)).moved,
  chooseMove: (...args) => ask(async (engine) => engine.chooseMove(...args)),
};
