import { spawn } from 'node:child_process';
import { chromium, type Page } from '@playwright/test';
import { ensureChrome } from '../scripts/lib/chrome.js';

/** Runs `measure` against the built site (or PAPER_BATTLES_URL), giving it a way to open a fresh tablet. */
export async function withBrowser(
  measure: (openTablet: () => Promise<Page>) => Promise<void>,
): Promise<void> {
  const server = process.env.PAPER_BATTLES_URL
    ? null
    : spawn(process.execPath, ['dist/cli/main.js', 'serve', '--port', '0']);
  const baseURL =
    process.env.PAPER_BATTLES_URL ??
    (await new Promise<string>((resolve, reject) => {
      server!.stdout.once('data', (text) => resolve(String(text).match(/http:\S+/)![0]));
      server!.once('exit', () => reject(new Error('Run `npm run build` first.')));
    }));
  const browser = await chromium.launch({ executablePath: ensureChrome() });
  try {
    await measure(async () => {
      const viewport = { width: 1180, height: 820 };
      const context = await browser.newContext({
        baseURL,
        viewport,
        hasTouch: true,
        serviceWorkers: 'block',
      });
      // tsx wraps named functions in this helper, also those that are sent to the page.
      await context.addInitScript('window.__name = (wrapped) => wrapped');
      return context.newPage();
    });
  } finally {
    await browser.close();
    server?.kill();
  }
}

export function percentile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!;
}

/** Gives a function that reads the milliseconds of processor time that the page has used so far. */
export async function processorClockOf(page: Page): Promise<() => Promise<number>> {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const { metrics } = await cdp.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
  };
}
