import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { atlases } from './scripts/atlas-plugin.ts';
import { retriableImports } from './scripts/parts-plugin.ts';
import { PDF_EXTRAS } from './scripts/pdf-extras.ts';

const PAPER = '#fbf9f0';
/** Bytes. Room for a physics engine; a larger file fails the build rather than going missing offline. */
const LARGEST_FILE = 8 * 1024 * 1024;

const offline = VitePWA({
  // src/ui/shell/offline.ts registers the worker, and decides when a new one may take over.
  injectRegister: false,
  registerType: 'prompt',
  includeManifestIcons: false,
  manifest: {
    name: 'Paper Battles',
    short_name: 'Paper Battles',
    description: 'The pencil-and-paper war game: draw countries, place armies, gang up and count.',
    display: 'standalone',
    theme_color: PAPER,
    background_color: PAPER,
    categories: ['games', 'education'],
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  workbox: {
    // Everything, so that a new kind of file cannot be forgotten. Any browser with service workers reads woff2.
    globPatterns: ['**/*'],
    globIgnores: ['**/*.{woff,map,webmanifest}'],
    maximumFileSizeToCacheInBytes: LARGEST_FILE,
    // The very first page has to find its on-demand parts when the network goes.
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    ignoreURLParametersMatching: [/./],
    // Routes follow the `#`, so other pages and caches below this folder belong to somebody else.
    navigateFallback: null,
    cleanupOutdatedCaches: false,
  },
});

export default defineConfig({
  // Relative addresses let the site work from any sub-folder of a static host.
  base: './',
  plugins: [react(), atlases(), retriableImports(), offline],
  build: {
    outDir: 'dist/site',
    // Kilobytes. The largest chunk is the worksheets' font, which is loaded on demand.
    chunkSizeWarningLimit: 900,
    rolldownOptions: { external: PDF_EXTRAS },
  },
});
