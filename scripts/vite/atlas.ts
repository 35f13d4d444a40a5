import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { runnerImport, type Plugin } from 'vite';

type Importer = typeof import('../../src/geometry/import/atlas.ts');

const IMPORTER = fileURLToPath(new URL('../../src/geometry/import/atlas.ts', import.meta.url));
const PREFIX = 'virtual:atlas/';
/** By convention, other plugins leave alone an id that starts with a zero byte. */
const RESOLVED = `\0${PREFIX}`;

/** Makes `virtual:atlas/NAME` a module that holds the finished map, so the page loads no source data. */
export function atlases(): Plugin {
  let importer: Promise<{ module: Importer }> | undefined;
  return {
    name: 'atlases',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    async load(id) {
      if (!id.startsWith(RESOLVED)) return null;
      // Imported directly, all of the geometry would become part of Vite's configuration.
      importer ??= runnerImport<Importer>(IMPORTER);
      const { ATLASES, atlasMap, isAtlasName } = (await importer).module;
      const name = id.slice(RESOLVED.length);
      if (!isAtlasName(name)) return this.error(`There is no atlas called "${name}".`);
      const file = createRequire(new URL('../../package.json', import.meta.url)).resolve(ATLASES[name].file);
      return `export default ${JSON.stringify(atlasMap(name, JSON.parse(readFileSync(file, 'utf8'))))};`;
    },
  };
}
