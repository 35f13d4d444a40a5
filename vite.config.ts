import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { atlases } from './scripts/atlas-plugin.ts';
import { cssForOldest } from './scripts/browsers/css-fallbacks.js';
import { TARGETS } from './scripts/browsers/oldest.js';
import { scriptForOldest } from './scripts/browsers/plugin.js';
import { compress } from './scripts/compress-plugin.ts';
import { offline } from './scripts/offline-plugin.ts';
import { retriableImports } from './scripts/parts-plugin.ts';
import { PDF_EXTRAS } from './scripts/pdf-extras.ts';
import { splitWorker } from './scripts/split-worker-plugin.ts';
import { startSentences } from './scripts/start-sentences-plugin.ts';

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
