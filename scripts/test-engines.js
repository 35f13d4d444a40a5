import { ensureBuilt } from './lib/build.js';
import { main, runPackage } from './lib/run.js';

await main(() => {
  ensureBuilt();
  const args = ['test', '--config', 'tests/engines/playwright.config.ts', ...process.argv.slice(2)];
  if (!runPackage('@playwright/test', args))
    throw new Error('The checks in WebKit and Firefox failed. .ci/run names the packages that they need.');
});
