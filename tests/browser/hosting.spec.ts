import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { chromium, expect, test, type Page } from '@playwright/test';
import { battlesOn, button } from './battles';
import { blob, tap } from './hands';
import { hostInFolder } from './host';

/** Bytes of script, as sent with gzip, which is all that a browser accepts over plain HTTP. */
const BUDGET = 150_000;
const LAPTOP = 'laptop.test';

/** Starts a game, and checks that everything it needed came from below the address and arrived. */
async function expectSelfContained(page: Page, address: string): Promise<void> {
  const requested: string[] = [];
  const problems: string[] = [];
  const context = page.context();
  context.on('request', (request) => requested.push(request.url()));
  context.on('requestfailed', (request) => problems.push(`failed: ${request.url()}`));
  context.on('response', (response) => {
    if (response.status() >= 400) problems.push(`${response.status()}: ${response.url()}`);
  });
  page.on('pageerror', (error) => problems.push(error.message));
  // A request for another host is recorded above, and stopped here before it leaves the machine.
  await context.route(
    (url) => url.origin !== new URL(address).origin,
    (route) => route.abort(),
  );

  await page.goto(address);
  await tap(page.getByRole('button', { name: 'Play', exact: true }));
  await expect(page.locator('canvas').first()).toBeVisible();
  await page.waitForLoadState('networkidle');

  expect(requested.length).toBeGreaterThan(1);
  expect(requested.filter((url) => !url.startsWith(address) && !/^(data|blob):/.test(url))).toEqual([]);
  expect(problems).toEqual([]);
}

test('the game starts from its server and asks no other host for anything', async ({ page, baseURL }) => {
  await expectSelfContained(page, new URL(baseURL ?? '').href);
});

test('the built site works from a sub-folder of a static host', async ({ page, baseURL }) => {
  const host = await hostInFolder(baseURL);
  await expectSelfContained(page, host.url).finally(host.close);
});

/** A file as it goes over the wire. */
async function sent(url, encoding) {
  const headers = { 'Accept-Encoding': encoding };
  const response = await new Promise((resolve) => get(url, { headers }, resolve));
  return { headers: response.headers, bytes: await buffer(response) };
}

for (const locale of ['en', 'de', 'pl', 'ru'])
  test.describe(() => {
    test.use({ locale });
    test(`the front page keeps to its budget of script in "${locale}", and then fetches the game`, async ({
      page,
    }) => {
      await Promise.all([page.waitForEvent('worker'), page.goto('./')]);
      const scripts = await page.evaluate(() => {
        const [paint] = performance.getEntriesByName('first-contentful-paint');
        const early = performance
          .getEntriesByType('resource')
          .filter(({ startTime }) => startTime < paint.startTime);
        return [...new Set(early.map(({ name }) => name))].filter((name) => name.endsWith('.js'));
      });
      const sizes = {};
      for (const encoding of ['gzip', 'br']) {
        const files = await Promise.all(scripts.map((url) => sent(url, encoding)));
        sizes[encoding] = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
      }
      console.log(`Front page, ${locale}: ${scripts.length} scripts, in bytes`, sizes);
      expect(scripts.join()).toContain('/index-');
      expect(sizes.gzip).toBeLessThanOrEqual(BUDGET);
    });
  });

test('the page and its scripts are sent compressed to whoever accepts that', async ({ baseURL }) => {
  for (const path of ['./', 'sw.js']) {
    const url = new URL(path, baseURL);
    const plain = await sent(url, 'identity');
    for (const [encoding, unpack] of Object.entries({ gzip: gunzipSync, br: brotliDecompressSync })) {
      const { headers, bytes } = await sent(url, encoding);
      expect(headers).toMatchObject({
        'content-encoding': encoding,
        'content-type': plain.headers['content-type'],
        vary: 'Accept-Encoding',
      });
      expect(unpack(bytes)).toEqual(plain.bytes);
    }
  }
});

test('on a plain-http address the game plays, saves and survives a reload', async ({
  baseURL,
  launchOptions,
}) => {
  const args = [`--host-resolver-rules=MAP ${LAPTOP} 127.0.0.1`, '--no-proxy-server'];
  const browser = await chromium.launch({ ...launchOptions, args });
  const host = await hostInFolder(baseURL);
  try {
    const page = await browser.newPage({ serviceWorkers: 'allow' });
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(host.url.replace('127.0.0.1', LAPTOP));
    const secureOnly = await page.evaluate(() =>
      [PointerEvent.prototype.getCoalescedEvents, navigator.serviceWorker, crypto.randomUUID].filter(Boolean),
    );
    expect(secureOnly).toEqual([]);
    await tap(button(page, 'Play'));
    const game = await battlesOn(page);
    // Here moves that arrive within one frame are lost, so each waits for the last.
    const drawAt = (x: number) =>
      game.move(async () => {
        const path = await game.onScreen(blob(x, 500, 120, 16));
        for (const [step, at] of [...path, path[0]].entries())
          await game.touch(step ? 'touchMove' : 'touchStart', at);
        await game.touch('touchEnd');
      });
    await drawAt(700);
    await page.reload();
    expect((await drawAt(880)).state.neighbours).toEqual([[1], [0]]);
    expect(errors).toEqual([]);
  } finally {
    host.close();
    await browser.close();
  }
});
