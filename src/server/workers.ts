import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import { clamp } from '../base/arithmetic';
import type { GameKind } from '../host/games';
import type { Job } from './jobs';
import { causeOf, type Log } from './log';
import { queue } from '../base/queue';

/** Milliseconds for which an idle thread is kept, and for which a job may wait and run. */
const IDLE_TIME = 60_000;
const JOB_TIME = 60_000;
/** In a pool. Each takes tens of megabytes, and a burst of jobs starts them all. A map is soon made, and can wait. */
const FEWEST_THREADS = 2;
const MOST_THREADS = 8;

/** Jobs that take up to a second have threads of their own, so that a stroke or a shot never waits behind them. */
const POOLS: Record<string, string> = { chooseMove: 'thinking', randomMap: 'maps' };

/** An object on which any name is a job. */
function jobsBy(call: (name: string, args: unknown[]) => unknown): object {
  return new Proxy(
    {},
    {
      get:
        (_, name: string) =>
        (...args: unknown[]) =>
          call(name, args),
    },
  );
}

/** Runs the games' jobs in threads, which are started when they are first needed. `file` is the built `jobs.ts`. */
export function threadsFor(file: string, log: Log): (game: GameKind) => object {
  const pools = new Map<string, Promise<Piscina>>();
  const start = async (pool: string): Promise<Piscina> => {
    const { Piscina } = await import('piscina');
    const maxThreads =
      pool === 'maps' ? FEWEST_THREADS : clamp(availableParallelism() - 1, FEWEST_THREADS, MOST_THREADS);
    const options = {
      filename: file,
      minThreads: 0,
      maxThreads,
      idleTimeout: IDLE_TIME,
      recordTiming: false,
    };
    // A thread that fails between jobs is replaced. Unheard, it would also end the process.
    return new Piscina(options).on('error', (error) => log('warn', 'job-failed', causeOf(error)));
  };
  const run = async (job: Job): Promise<unknown> => {
    const pool = POOLS[job.name] ?? 'moves';
    if (!pools.has(pool)) pools.set(pool, start(pool));
    try {
      return await (await pools.get(pool)!).run(job, { signal: AbortSignal.timeout(JOB_TIME) });
    } catch (error) {
      log('warn', 'job-failed', { game: job.game, job: job.name, ...causeOf(error) });
      throw error;
    }
  };
  return (game) => jobsBy((name, args) => run({ game, name, args }));
}

/** One room's share of the threads: a job at a time, and none for a position that the room has left meanwhile. */
export function oneAtATime(jobs: object): (signal: AbortSignal) => object {
  const inOrder = queue();
  return (signal) =>
    jobsBy((name, args) =>
      inOrder(() => {
        signal.throwIfAborted();
        return (jobs as Record<string, (...args: unknown[]) => unknown>)[name]!(...args);
      }),
    );
}
