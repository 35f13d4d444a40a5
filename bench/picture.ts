// How long does the page take over a 12-megapixel photograph, against decoding it, and in how much memory?
// Every trial has a fresh tablet. The camera's button gives the page time to get ready; a file that comes unannounced
// must wait for the dialog to be fetched and the worker to start. Memory is read on Linux.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { jpegOf } from '../tests/geometry/picture/jpeg';
import { simulated, STYLES } from '../tests/geometry/picture/simulate';
import { percentile, withBrowser } from './browser';

const TRIALS = 7;
const COUNTRIES = 28;
/** Milliseconds for which the camera is open. */
const AIMING = 2000;
const folder = mkdtempSync(join(tmpdir(), 'picture-'));

/** The file that is given, or else a drawing on squared paper with a phone's grain. */
async function photograph(): Promise<string> {
  const path = join(folder, 'photograph.jpg');
  const { picture } = simulated({ ...STYLES['a pale table'], table: 'wood', grain: 12 }, COUNTRIES, 3, 4032);
  writeFileSync(path, await jpegOf(picture));
  return path;
}
const file = process.argv[2] ?? (await photograph());

const megabytes = (id: number, field: string): number =>
  process.platform === 'linux'
    ? Number(readFileSync(`/proc/${id}/status`, 'utf8').match(`${field}:\\s*(\\d+)`)![1]) / 1000
    : NaN;

/** Milliseconds by the clock and of the processor, in all threads of the page's process, and its memory. */
async function cost(page: Page, work: () => Promise<number>) {
  const session = await page.context().browser()!.newBrowserCDPSession();
  const renderers = async () =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo.filter(({ type }) => type === 'renderer');
  const before = new Map(
    (await renderers()).map(({ id, cpuTime }) => [id, { cpuTime, memory: megabytes(id, 'VmRSS') }]),
  );
  const clock = await work();
  const [{ id, processor }] = (await renderers())
    .map(({ id, cpuTime }) => ({ id, processor: 1000 * (cpuTime - (before.get(id)?.cpuTime ?? cpuTime)) }))
    .sort((a, b) => b.processor - a.processor);
  const peak = megabytes(id, 'VmHWM');
  return { clock, processor, peak, added: peak - before.get(id)!.memory };
}

async function decoding(page: Page) {
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('input'), { type: 'file', id: 'plain' })),
  );
  await page.locator('#plain').setInputFiles(file);
  return cost(page, () =>
    page.locator('#plain').evaluate(async ({ files }: HTMLInputElement) => {
      const start = performance.now();
      (await createImageBitmap(files![0])).close();
      return performance.now() - start;
    }),
  );
}

async function camera(page: Page) {
  page.once('filechooser', () => undefined);
  await page.getByRole('button', { name: 'Photograph a map' }).tap();
  await page.waitForTimeout(AIMING);
  return unannounced(page);
}

async function unannounced(page: Page) {
  const watch = await page.evaluateHandle(() => ({
    time: new Promise<number>((resolve, reject) => {
      let start = 0;
      addEventListener('change', () => (start = performance.now()), true);
      new MutationObserver(() => {
        if (document.querySelector('.map-large')) resolve(performance.now() - start);
        if (document.querySelector('dialog [role=alert]')) reject(new Error('The picture was refused.'));
      }).observe(document.body, { childList: true, subtree: true });
    }),
  }));
  const input = (await page.locator('input[capture]').elementHandle())!;
  return cost(page, async () => {
    await input.setInputFiles(file);
    return watch.evaluate(({ time }) => time);
  });
}

await withBrowser(async (openTablet) => {
  const trials = { decoding: [], camera: [], unannounced: [] };
  for (let trial = 0; trial < TRIALS; trial++) {
    for (const measure of [decoding, camera, unannounced]) {
      const page = await openTablet();
      await page.goto('./#/maps', { waitUntil: 'networkidle' });
      trials[measure.name].push(await measure(page));
      if (trial === 0 && measure === camera)
        console.log(await page.locator('dialog h2').first().textContent());
      await page.context().close();
    }
  }
  const medians = (all) =>
    Object.fromEntries(
      Object.keys(all[0]).map((key) => [
        key,
        Math.round(
          percentile(
            all.map((each) => each[key]),
            0.5,
          ),
        ),
      ]),
    );
  const decoded = medians(trials.decoding);
  const rowOf = (all) => {
    const row = medians(all);
    const times = (key) => Number((row[key] / decoded[key]).toFixed(1));
    return { ...row, 'clock ratio': times('clock'), 'processor ratio': times('processor') };
  };
  console.table(Object.fromEntries(Object.entries(trials).map(([name, all]) => [name, rowOf(all)])));
});
rmSync(folder, { recursive: true });
