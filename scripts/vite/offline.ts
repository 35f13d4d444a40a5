import type { Plugin, PluginOption, Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { TARGETS } from '../browsers/oldest.js';
import { scriptForOldest } from '../browsers/plugin.js';

const PAPER = '#fbf9f0';
/** Bytes. Room for a physics engine; a larger file fails the build rather than going missing offline. */
const LARGEST_FILE = 8 * 1024 * 1024;

/** What it takes to set up a game of Battles, play it against anybody, and find it again, in any language. */
const BATTLES = [
  /\/index\.html$/,
  /\/locales\/\w\w\.ts$/,
  /\/ui\/shell\/GameRoute\.tsx$/,
  /\/ui\/app\/battles\.tsx$/,
  /\/ui\/app\/shelf\/ShelfPage\.tsx$/,
  /\/ui\/battles\/computer\/LevelDialog\.tsx$/,
  /\/ui\/battles\/play\/MenuDialogs\.tsx$/,
  /\/ui\/battles\/setup\/SetupPage\.tsx$/,
];

/** The scripts that `BATTLES` needs: its own, what they import, and their workers. */
function scriptsOfBattles(bundle: Rolldown.OutputBundle): Set<string> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const scripts = new Set<string>();
  for (const source of BATTLES) {
    const found = chunks.filter(({ moduleIds }) => moduleIds.some((id) => source.test(id)));
    if (found.length === 0) throw new Error(`The offline copy should start with ${source}, which has gone.`);
    for (const { fileName } of found) scripts.add(fileName);
  }
  const workers = Object.keys(bundle).filter((name) => name.includes('.worker-'));
  for (const name of scripts) {
    const file = bundle[name];
    if (file?.type !== 'chunk') continue;
    const started = workers.filter((worker) => file.code.includes(worker.split('/').at(-1)!));
    for (const needed of [...file.imports, ...started]) scripts.add(needed);
  }
  return scripts;
}

/** Makes the site installable, and builds its service worker with the list of files: Battles first, the largest last. */
export function offline(): PluginOption {
  let scripts = new Set<string>();
  const survey: Plugin = {
    name: 'scripts-of-battles',
    writeBundle: (_, bundle) => void (scripts = scriptsOfBattles(bundle)),
  };
  const isForBattles = (url: string): boolean => scripts.has(url) || !/^assets\/.*\.(js|wasm)$/.test(url);
  const pwa = VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/ui/app',
    filename: 'sw.ts',
    // src/ui/app/offline.ts registers the worker, and decides when a new one may take over.
    injectRegister: false,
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
    // The plugin would add the manifest after everything else. It is found with the rest.
    integration: {
      beforeBuildServiceWorker: ({ injectManifest }) => void delete injectManifest.additionalManifestEntries,
    },
    injectManifest: {
      buildPlugins: { vite: [scriptForOldest()] },
      target: TARGETS,
      rollupFormat: 'iife',
      // Everything, so that a new kind of file cannot be forgotten. Any browser with service workers reads woff2.
      globPatterns: ['**/*'],
      // Whether there are rooms is asked of the server each time, so that none are offered offline.
      globIgnores: ['**/*.{woff,map,gz,br}', 'rooms.json'],
      maximumFileSizeToCacheInBytes: LARGEST_FILE,
      manifestTransforms: [
        (files) => ({
          manifest: [
            ...files.filter(({ url }) => isForBattles(url)).map((file) => ({ ...file, isForBattles: true })),
            ...files.filter(({ url }) => !isForBattles(url)).sort((a, b) => a.size - b.size),
          ],
        }),
      ],
    },
  });
  return [survey, pwa];
}
