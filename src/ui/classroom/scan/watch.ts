import { transfer } from 'comlink';
import { pause } from '../../../base/pause';
import { MissingPart } from '../../shell/parts/fetch-file';
import { withRetry } from '../../shell/parts/retry';
import { workerOf } from '../../shell/worker';
import type { CodeReader } from './reader.worker';

/** Milliseconds between one frame's answer and the next frame. */
const REST = 30;

const inWorker = workerOf<CodeReader>(
  () => new Worker(new URL('./reader.worker.ts', import.meta.url), { type: 'module' }),
);

/** Reads frame after frame until `signal` aborts. It rejects if the reader fails, or if the person gives up on it. */
export async function watch(
  video: HTMLVideoElement,
  onCode: (text: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  const readFrame = (): Promise<string[]> =>
    inWorker(async (reader) => {
      const { videoWidth: width, videoHeight: height } = video;
      if (width === 0 || video.readyState < video.HAVE_CURRENT_DATA || document.hidden) return [];
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      context.drawImage(video, 0, 0);
      const { data } = context.getImageData(0, 0, width, height);
      const texts = await reader.read(transfer({ data, width, height }, [data.buffer]));
      if (!texts) throw new MissingPart('The reader of codes');
      return texts;
    });
  while (!signal.aborted) {
    for (const text of await withRetry(readFrame, signal)) if (!signal.aborted) onCode(text);
    await pause(REST);
  }
}
