import { workerOf } from '../../shell/worker';
import type { Brain } from './brain.worker';

/** All thinking is done in a worker, so that the page never stutters and a search can be dropped at once. */
export const think = workerOf<Brain>(
  () => new Worker(new URL('./brain.worker.ts', import.meta.url), { type: 'module' }),
);
