import { expose } from 'comlink';
import { expect, test } from 'vitest';
import { workerOf } from '../../src/ui/shell/worker';

test('calling a job off ends its worker, and the next job starts another', async () => {
  const ended = [];
  const inWorker = workerOf(() => {
    const { port1, port2 } = new MessageChannel();
    const number = ended.push(false);
    expose({ number: () => number, search: () => new Promise(() => undefined) }, port2);
    const terminate = () => {
      ended[number - 1] = true;
      port1.close();
    };
    return Object.assign(port1, { terminate });
  }, Infinity);

  expect(await inWorker((api) => api.number())).toBe(1);
  const stop = new AbortController();
  const search = inWorker((api) => {
    setTimeout(() => stop.abort('undone'));
    return api.search();
  }, stop.signal);
  await expect(search).rejects.toBe('undone');
  expect(await inWorker((api) => api.number())).toBe(2);
  expect(ended).toEqual([true, false]);
});
