import { defineConfig } from 'vite';
import { atlases } from './scripts/vite/atlas.ts';
import { PDF_EXTRAS } from './scripts/vite/pdf-extras.ts';

export default defineConfig({
  plugins: [atlases()],
  publicDir: false,
  // With its libraries bundled, the command starts sooner and runs wherever dist/ is copied.
  // Only what loads files of its own at run time stays in node_modules; without it the site is still served.
  ssr: { noExternal: true, external: ['libsql', 'pg', 'piscina'] },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    license: { fileName: 'licences.md' },
    // `serve` finds the site from its own file, so chunks stay beside the entry.
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', jobs: 'src/server/jobs.ts' },
      external: PDF_EXTRAS,
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
