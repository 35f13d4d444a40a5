import { ensureBuilt } from './lib/build.js';
import { ensureChrome } from './lib/chrome.js';
import { ensureInstalled } from './lib/install.js';
import { main, runPackage } from './lib/run.js';

/** @type {Record<string, (args: string[]) => boolean>} */
const SUITES = {
  unit: (args) => runPackage('vitest', ['run', ...args]),
  browser: (args) =>
    runPackage('@playwright/test', ['test', ...args], {
      env: { ...process.env, CHROME_PATH: ensureChrome() },
    }),
  postgres: (args) => runPackage('vitest', ['run', '--config', 'tests/postgres/vitest.config.ts', ...args]),
};

await main(() => {
  const [only, ...args] = process.argv.slice(2);
  if (only !== undefined && !Object.hasOwn(SUITES, only)) {
    throw new Error(
      'To pass arguments, choose a suite: npm run test:unit -- …, or npm run test:browser -- …',
    );
  }
  ensureInstalled();
  ensureBuilt();
  const failed = (only ? [only] : ['unit', 'browser']).filter((suite) => !SUITES[suite](args));
  if (failed.length > 0) throw new Error(`The ${failed.join(' and ')} tests failed.`);
});
