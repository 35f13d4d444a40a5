import { chromium, expect, test as base } from '@playwright/test';
import { readPdf } from '../print/read-pdf';
import { expectAccessible } from './axe';
import { battlesOn, button, link, prompt } from './battles';
import { downloaded } from './files';
import { blob, tap } from './hands';
import { hostInFolder } from './host';
import { layoutFaults } from './layout/faults';

const SLOW = { timeout: 60_000 };
/** Milliseconds: longer than an idle front page takes to let a new version in. */
const PATIENCE = 2500;

const test = base.extend({
  host: async ({ baseURL }, provide) => {
    const host = await hostInFolder(baseURL);
    await provide(host);
    host.close();
  },
});
test.use({ serviceWorkers: 'allow' });

async function visit(page, host) {
  await page.goto(host.url);
  await expect(page.getByText('Ready to work offline', { exact: true })).toBeVisible(SLOW);
}

/** In the order in which they were fetched. */
const keptFiles = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => new URL(url).pathname.split('/').at(-1));
  });

const isWaiting = (page) => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
const toFrontPage = (page) => page.evaluate(() => (location.hash = '#/'));

async function expectHeldBack(...pages) {
  await expect.poll(() => isWaiting(pages[0]), SLOW).toBe(true);
  await pages[0].waitForTimeout(PATIENCE);
  for (const page of pages) {
    expect(await isWaiting(page)).toBe(true);
    await expect(page.locator('html')).not.toHaveAttribute('data-edition');
  }
}

test('after one visit to a sub-folder, an atlas, the computer and a worksheet work with no network', async ({
  page,
  host,
}) => {
  await visit(page, host);
  await expect(button(page, 'Invite')).toBeVisible();
  host.close();
  await page.context().setOffline(true);
  await expect(button(page, 'Invite')).toBeHidden();
  const kept = await keptFiles(page);
  expect(kept.filter((name) => /\.(woff|gz|br)$/.test(name))).toEqual([]);
  expect(kept.join()).toMatch(/woff2.*brain\.worker.*TeachersPage|brain\.worker.*woff2.*TeachersPage/);
  expect(kept.at(-1)).toContain('engine.worker');

  await tap(link(page, 'Maps'));
  await expect(page.getByText('Natural Earth')).toBeVisible();
  await tap(button(page, /South America/));
  await tap(button(page, 'Play on it'));
  const atlas = await battlesOn(page);
  await atlas.tapCountry((await atlas.now()).map.countries.findIndex(({ name }) => name === 'Uruguay'));
  await expect(prompt(page)).toContainText('Uruguay');

  await page.goto(`${host.url}#/puzzles`);
  await tap(link(page, 'Solve it'));
  await expect(button(page, 'Show me')).toBeVisible(SLOW);

  await page.goto(`${host.url}?from=a-letter`);
  await tap(button(page, 'Play the computer'));
  await tap(button(page, 'Easy: Go first'));
  const game = await battlesOn(page);
  await game.draw(blob(800, 500, 120));
  await expect.poll(async () => (await game.now()).map.countries.length, SLOW).toBe(2);

  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`${host.url}?from=a-letter#/teachers`);
  await tap(button(page, /Print worksheets/));
  for (const name of ['A4', 'Polski', 'New ones']) await page.getByRole('radio', { name }).check();
  await page.getByLabel('Set no.').fill('42');
  await expectAccessible(page, 'worksheet');
  expect(await layoutFaults(page)).toEqual([]);

  const file = await downloaded(page, 'Download the PDF');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('in your downloads');
  expect(file.name).toBe('paper-battles-pl-a4.pdf');
  const pages = await readPdf(file.content);
  expect(pages[0].width).toBeCloseTo(210, 1);
  expect(pages[0].text).toContain('Łańcuch');
  expect(pages[1].text).toContain('Łamigłówki, zestaw 42');
  expect(pages.at(-2).text).toContain('Żetony każdego gracza: 10.');
  expect(pages.at(-1).text).toContain('Odpowiedzi, zestaw 42');
});

test('a copy that is cut short plays Battles, says so, and is finished when the network is back', async ({
  page,
  host,
}) => {
  const status = page.locator('.front-offline');
  host.withhold(/icon-512/);
  await Promise.all([page.context().waitForEvent('serviceworker'), page.goto(host.url)]);
  await expect(status).toHaveText('Not yet ready to work offline');
  host.withhold(/engine\.worker|PuzzlesPage/);
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(status).toContainText('Battles works offline', { timeout: 2000 });
  }).toPass(SLOW);

  host.withhold(/^/);
  await page.reload();
  await tap(button(page, 'Play the computer'));
  await tap(button(page, 'Easy: Go first'));
  const game = await battlesOn(page);
  await game.draw(blob(800, 500, 120));
  await expect.poll(async () => (await game.now()).map.countries.length, SLOW).toBe(2);
  await tap(button(page, 'Menu'));
  await expect(link(page, 'Front page')).toBeVisible();

  host.withhold(null);
  await tap(link(page, 'Front page'));
  await expect(status).toHaveText('Ready to work offline', SLOW);
  expect((await keptFiles(page)).at(-1)).toContain('engine.worker');
});

test('a new version waits for a game that could not be saved, and for a game in any tab', async ({
  page,
  context,
  host,
}) => {
  await visit(page, host);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await tap(button(page, 'Play'));
  await expect(page.getByRole('alert')).toBeVisible();
  host.publish('second');
  await toFrontPage(page);
  await expectHeldBack(page);

  await page.goBack();
  await page.evaluate(() => void window.makeRoom());
  const game = await battlesOn(page);
  await game.draw(blob(800, 600, 120));
  await game.after(1);
  const other = await context.newPage();
  await other.goto(host.url);
  await expectHeldBack(page, other);

  await page.bringToFront();
  await toFrontPage(page);
  for (const tab of [page, other])
    await expect(tab.locator('html')).toHaveAttribute('data-edition', 'second', SLOW);
  await tap(link(page, 'Back to the last game'));
  await game.after(1);
});

test('a new version waits for a tab that is still fetching the game', async ({ page, context, host }) => {
  await visit(page, host);
  await tap(link(page, 'How to play'));
  host.publish('second');
  const other = await context.newPage();
  await other.addInitScript(() => {
    const { fetch } = window;
    const held = new Promise((resolve) => (window.letGo = resolve));
    window.fetch = (...request) => held.then(() => fetch(...request));
  });
  await other.clock.install();
  await other.clock.pauseAt(Date.now() + 60_000);
  await other.goto(host.url);
  await page.bringToFront();
  await toFrontPage(page);
  await expectHeldBack(page);
  await other.evaluate(() => window.letGo());
  await other.clock.resume();
  await expect(page.locator('html')).toHaveAttribute('data-edition', 'second', SLOW);
});

test('Chromium finds nothing in the way of installing it', async ({ host, launchOptions }) => {
  // An ordinary test's profile is incognito, where nothing can be installed.
  const profile = await chromium.launchPersistentContext('', launchOptions);
  try {
    const [page] = profile.pages();
    await page.goto(host.url);
    const cdp = await profile.newCDPSession(page);
    const { errors, data } = await cdp.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(JSON.parse(data).icons.map(({ purpose }) => purpose)).toContain('maskable');
    expect(await cdp.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  } finally {
    await profile.close();
  }
});
