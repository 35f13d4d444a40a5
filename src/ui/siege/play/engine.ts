import { workerOf } from '../../shell/worker';
import type { Engine } from './engine.worker';

/** Physics and the computer share one worker, which lives on because WebAssembly is slow to load. */
export const ask = workerOf<Engine>(
  () => new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' }),
  Infinity,
);
