import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import type { GameKind } from '../host/games';
import type { Job } from './jobs';

/** Milliseconds for which an idle thread is kept, and for which a job may wait and run. */
const IDLE_TIME = 60_000;
const JOB_TIME = 60_000;

/** Jobs that take up to a second. They have threads of their own, so that a stroke or a shot never waits behind them. */
const SLOW = ['chooseMove', 'randomMap'];

/** Runs the games' jobs in threads, which are started when they are first needed. `file` is the built `jobs.ts`. */
export function threadsFor(file: string): (game: GameKind) => object {
  const pools = new Map<boolean, Promise<Piscina>>();
  const start = async (): Promise<Piscina> => {
    const { Piscina } = await import('piscina');
    const maxThreads = Math.max(1, availableParallelism() - 1);
    return new Piscina({
      filename: file,
      minThreads: 0,
      maxThreads,
      idleTimeout: IDLE_TIME,
      recordTiming: false,
    });
  };
  const run = async (job: Job): Promise<unknown> => {
    const isSlow = SLOW.includes(job.name);
    if (!pools.has(isSlow)) pools.set(isSlow, start());
    return (await pools.get(isSlow)!).run(job, { signal: AbortSignal.timeout(JOB_TIME) });
  };
  return (game) =>
    new Proxy(
      {},
      {
        get:
          (_, name: string) =>
          (...args: unknown[]) =>
            run({ game, name, args }),
      },
    );
}
