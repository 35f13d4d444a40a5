import type { Plugin } from 'vite';

/** The worker that fetches a reader for each format only when a file needs it. The others are one file each. */
const SPLIT = /\/import\.worker\.ts\b/;

export function splitWorker(): Plugin {
  let isSplit = false;
  return {
    name: 'split-worker',
    options(options) {
      isSplit = SPLIT.test(JSON.stringify(options.input));
      // Safari runs a worker's first file again if a later one imports it, so that file must hold nothing shared.
      return isSplit ? { ...options, preserveEntrySignatures: 'strict' } : null;
    },
    outputOptions: (options) => (isSplit ? { ...options, format: 'es', codeSplitting: true } : null),
  };
}
