import { expose } from 'comlink';
import { prepareZXingModule } from 'zxing-wasm/reader';
import wasm from 'zxing-wasm/reader/zxing_reader.wasm?url';
import { fetchFile } from '../../shell/parts/fetch-file';
import { readCodes, type Frame } from './read-codes';

/** Left to itself, ZXing would fetch its WebAssembly from another host. */
async function start(): Promise<boolean> {
  const file = await fetchFile(wasm).catch(() => null);
  if (!file) return false;
  const overrides = { wasmBinary: await file.arrayBuffer(), locateFile: () => wasm };
  await prepareZXingModule({ overrides, fireImmediately: true });
  return true;
}

const started = start();

const reader = {
  /** Null if the WebAssembly did not arrive. */
  read: async (frame: Frame): Promise<string[] | null> => ((await started) ? readCodes(frame) : null),
};

export type CodeReader = typeof reader;

expose(reader);
