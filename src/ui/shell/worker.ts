import { wrap, type Remote } from 'comlink';
import { MissingPart } from './parts/fetch-file';

/** Milliseconds for which an idle worker is kept, since starting one takes longer than most jobs. */
const USUAL_LINGER = 10_000;

export type InWorker<Api> = <Result>(
  job: (api: Remote<Api>) => Promise<Result>,
  signal?: AbortSignal,
) => Promise<Result>;

/**
 * Runs jobs in a worker, one at a time. Aborting a job ends the worker, which is the only way to stop a search, and
 * so does a failure; the next job starts another. A worker that cannot be fetched is a `MissingPart`, where comlink
 * would wait for ever.
 */
export function workerOf<Api>(start: () => Worker, linger: number = USUAL_LINGER): InWorker<Api> {
  let running: { worker: Worker; api: Remote<Api> } | null = null;
  let queue: Promise<unknown> = Promise.resolve();
  let idle: ReturnType<typeof setTimeout> | undefined;

  const end = (): void => {
    running?.worker.terminate();
    running = null;
  };
  const run: InWorker<Api> = async (job, signal) => {
    if (signal?.aborted) throw signal.reason;
    clearTimeout(idle);
    const worker = running?.worker ?? start();
    const { api } = (running ??= { worker, api: wrap<Api>(worker) });
    const listening = new AbortController();
    const stopped = new Promise<never>((_, reject) => {
      const fail = ({ message }: ErrorEvent): void =>
        reject(message ? new Error(message) : new MissingPart('A worker'));
      worker.addEventListener('error', fail, { signal: listening.signal });
      signal?.addEventListener('abort', () => reject(signal.reason), { signal: listening.signal });
    });
    try {
      return await Promise.race([job(api), stopped]);
    } catch (error) {
      end();
      throw error;
    } finally {
      listening.abort();
      if (Number.isFinite(linger)) idle = setTimeout(end, linger);
    }
  };
  return (job, signal) => {
    const result = queue.then(() => run(job, signal));
    queue = result.catch(() => undefined);
    return result;
  };
}
