import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin } from 'vite';

const VITES_HELPER = '\0vite/preload-helper.js';
const OURS = normalizePath(
  fileURLToPath(new URL('../../src/ui/shell/parts/import-fetched.ts', import.meta.url)),
);

/** Vite wraps every `import()` in a helper that preloads its files. Ours takes its place, so that a failure can be retried. */
export function retriableImports(): Plugin {
  let isReplaced = false;
  return {
    name: 'retriable-imports',
    apply: 'build',
    enforce: 'pre',
    config: () => ({
      build: {
        modulePreload: {
          polyfill: false,
          // Vite lists nothing for a file that needs no other.
          resolveDependencies: (file, needed, { hostType }) =>
            hostType === 'js' && needed.length === 0 ? [file] : needed,
        },
      },
    }),
    load(id) {
      if (id !== VITES_HELPER) return null;
      isReplaced = true;
      return `export { importFetched as __vitePreload } from ${JSON.stringify(OURS)};`;
    },
    generateBundle() {
      if (!isReplaced)
        this.error('Vite has renamed its preload helper, so a failed import could not be retried.');
    },
  };
}
