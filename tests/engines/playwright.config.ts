import { defineConfig } from '@playwright/test';

// Playwright only runs these tests. The browsers are the system's own, which it cannot drive.
export default defineConfig({
  outputDir: '../../test-results/engines',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 300_000,
  reporter: 'list',
});
