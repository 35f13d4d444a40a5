import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { ensureChrome } from './scripts/lib/chrome.js';

const { CI, PAPER_BATTLES_URL, PAPER_BATTLES_PORT, PAPER_BATTLES_RESULTS } = process.env;

const DATABASE = join(tmpdir(), `paper-battles-tests-${process.pid}.sqlite`);

// Each worker loads this file again, and inherits the answer instead of searching.
process.env.CHROME_PATH ||= ensureChrome();

const UNWANTED_FEATURES = [
  // The address bar's pop-ups are web pages, which cost a second to load for each test; and a spare process is never used.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
  // Chromium heeds only the last list, so Playwright's own is repeated. Much of it keeps the browser off the network.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable',
  'LensOverlay,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch',
];

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  outputDir: PAPER_BATTLES_RESULTS || 'test-results',
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: PAPER_BATTLES_URL || process.env.PAPER_BATTLES_SERVED,
    viewport: { width: 1180, height: 820 },
    hasTouch: true,
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    // Without a GPU, emulating one and animating every move would take most of the time. Tests of motion turn it back on.
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      executablePath: process.env.CHROME_PATH,
      args: ['--disable-gpu', `--disable-features=${UNWANTED_FEATURES.join()}`],
    },
  },
  webServer: PAPER_BATTLES_URL
    ? undefined
    : {
        command: `node dist/cli/main.js serve --port ${PAPER_BATTLES_PORT || 0} --log warn --database "${DATABASE}"`,
        // Playwright hands the named group to the workers as an environment variable.
        wait: { stdout: /(?<paper_battles_served>http:\/\/\S+)/ },
      },
});
