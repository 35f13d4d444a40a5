import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { atlases } from './scripts/vite/atlas.ts';
import { cssForOldest } from './scripts/browsers/css-fallbacks.js';
import { TARGETS } from './scripts/browsers/oldest.js';
import { scriptForOldest } from './scripts/browsers/plugin.js';
import { compress } from './scripts/vite/compress.ts';
import { offline } from './scripts/vite/offline.ts';
import { retriableImports } from './scripts/vite/parts.ts';
import { PDF_EXTRAS } from './scripts/vite/pdf-extras.ts';
import { splitWorker } from './scripts/vite/split-worker.ts';
import { startSentences } from './scripts/vite/start-sentences.ts';

export default defineConfig({
  // Relative addresses let the site work from any sub-folder of a static host.
  base: './',
  plugins: [
    react(),
    atlases(),
    retriableImports(),
    scriptForOldest(),
    startSentences(),
    offline(),
    compress(),
  ],
  worker: {
    plugins: () => [scriptForOldest(), splitWorker()],
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  css: { postcss: { plugins: [cssForOldest] } },
  build: {
    outDir: 'dist/site',
    target: TARGETS,
    reportCompressedSize: false,
    // Kilobytes. The largest chunk is the worksheets' font, which is loaded on demand.
    chunkSizeWarningLimit: 900,
    rolldownOptions: { external: PDF_EXTRAS, checks: { bundlerTimings: false } },
  },
});
