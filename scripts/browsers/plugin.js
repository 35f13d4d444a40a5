import { POLYFILLS } from './oldest.js';
import { usesIn } from './script-check.js';

const POLYFILLED = 'virtual:polyfills';

/** What a package uses without a test that can be seen, and why that does no harm. */
const HARMLESS = {
  'but-unzip': { DecompressionStream: 'It is tried inside a `try`, and shpjs is never given an archive.' },
  'engine.io-client': { WebTransport: 'It is tried inside a `try`, and only if the server offers it.' },
  'zxing-wasm': { dispose: 'It is put in a variable, which is tested before it is used.' },
};

const packageOf = (id) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1];

/** Given the code of modules by their ids. Our own built-ins are left to lint, which knows their types. */
export function faultsIn(modules) {
  const scanned = Object.entries(modules).map(([id, code]) => ({
    id,
    owner: packageOf(id),
    ...usesIn(code),
  }));
  const isKnown = (owner, name) => scanned.some((each) => each.owner === owner && each.known.has(name));
  return scanned.flatMap(({ id, owner, syntax, builtIns }) =>
    [...syntax, ...[...builtIns].filter(([name]) => owner && !isKnown(owner, name))]
      .filter(([name]) => !HARMLESS[owner]?.[name])
      .map(([name, lacking]) => `${id} uses ${name}, which is missing in ${lacking}.`),
  );
}

/**
 * A Vite plugin for the page and for each worker. It starts them with the polyfills, and fails the build on anything
 * else in them that is too new.
 */
export function scriptForOldest() {
  return {
    name: 'oldest-browsers',
    apply: 'build',
    resolveId: (id) => (id === POLYFILLED ? `\0${id}` : null),
    load(id) {
      if (id !== `\0${POLYFILLED}`) return null;
      return Object.values(POLYFILLS)
        .map((name) => `import 'core-js/modules/${name}.js';`)
        .join('');
    },
    transform: {
      order: 'post',
      handler(code, id) {
        return this.getModuleInfo(id)?.isEntry ? { code: `import '${POLYFILLED}';${code}`, map: null } : null;
      },
    },
    generateBundle(_, bundle) {
      const modules = Object.values(bundle).flatMap((file) => Object.entries(file.modules ?? {}));
      const faults = faultsIn(Object.fromEntries(modules.map(([id, { code }]) => [id, code ?? ''])));
      if (faults.length > 0) this.error(['Too new for the oldest browsers:', ...faults].join('\n'));
    },
  };
}
