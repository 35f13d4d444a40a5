import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const TEXT = /\.(js|css|html|svg|json|webmanifest|wasm)$/;
/** Brotli's best is many times slower than its ninth level, so it is kept for what the front page waits for. */
const FIRST = /(^|[\\/])index[.-]/;

async function compressFile(path: string): Promise<void> {
  const bytes = await readFile(path);
  const params = { [constants.BROTLI_PARAM_QUALITY]: FIRST.test(path) ? 11 : 9 };
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes, { params }));
}

/** Writes `NAME.gz` and `NAME.br` beside every text file of the site, last of all, for a server to send as they are. */
export function compress(): Plugin {
  return {
    name: 'compress',
    apply: 'build',
    closeBundle: {
      order: 'post',
      sequential: true,
      async handler(error) {
        if (error) return;
        const { root, build } = this.environment.config;
        const folder = resolve(root, build.outDir);
        const names = (await readdir(folder, { recursive: true })).filter((name) => TEXT.test(name));
        await Promise.all(names.map((name) => compressFile(join(folder, name))));
      },
    },
  };
}
