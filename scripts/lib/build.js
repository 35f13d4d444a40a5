import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureInstalled } from './install.js';
import { AS_PROGRESS, ROOT, runPackage } from './run.js';

const CONFIGS = ['vite.config.ts', 'vite.cli.config.ts'];
const SOURCES = [
  ...CONFIGS,
  'index.html',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'public',
  'scripts',
  'src',
];
const COMMAND = join(ROOT, 'dist/cli/main.js');
const PAGE = join(ROOT, 'dist/site/index.html');
const STAMP = join(ROOT, 'dist/sources.sha256');

/**
 * @param {string} path From the root of the project.
 * @returns {string[]}
 */
function filesAt(path) {
  const found = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found ? [path] : [];
  return readdirSync(join(ROOT, path)).flatMap((name) => filesAt(`${path}/${name}`));
}

/** By content, since dates miss a deleted file and change with every switch of branch. */
function hashSources() {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap(filesAt).sort())
    hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex');
}

/** Makes dist/site and dist/cli. */
export function build() {
  ensureInstalled();
  const sources = hashSources();
  rmSync(STAMP, { force: true });
  // Any other NODE_ENV left in the environment would ship React's development build.
  const options = { stdio: AS_PROGRESS, env: { ...process.env, NODE_ENV: 'production' } };
  for (const config of CONFIGS) {
    if (!runPackage('vite', ['build', '--config', config], options))
      throw new Error(`The build of ${config} failed.`);
  }
  chmodSync(COMMAND, 0o755);
  writeFileSync(STAMP, sources);
}

/** Builds, unless dist/ was made from these very sources. */
export function ensureBuilt() {
  const current = [STAMP, COMMAND, PAGE].every(existsSync) && readFileSync(STAMP, 'utf8') === hashSources();
  if (!current) build();
}
