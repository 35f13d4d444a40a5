import { expect, test } from '@playwright/test';
import { classicSetup } from '../../src/game/battles/setup';
import { openGame, startClassic } from './battles';
import { blob, settled } from './hands';

const HAND = { id: 1, x: 900, y: 600 };
const beside = (at, by) => ({ ...at, x: at.x + by });

const trace = (game, path, ...others) =>
  Promise.all(path.map((at) => game.touch('touchMove', { id: 0, ...at }, ...others)));

/** The last country drawn is the `count`th, and lies where it was meant. */
async function expectCountry(game, count, [x, y]) {
  const { centre } = (await game.after(count)).map.countries.at(-1);
  expect(Math.hypot(centre[0] - x, centre[1] - y)).toBeLessThan(25);
}

async function beginLoop(game, x, y) {
  const path = await game.onScreen(blob(x, y, 120));
  await game.touch('touchStart', { id: 0, ...path[0] });
  await trace(game, path.slice(1, 10));
  return path.slice(10);
}

/** Pixels painted on the layer of live ink. */
async function ink(page) {
  await settled(page);
  return page.evaluate(() => {
    const canvas = [...document.querySelectorAll('canvas')].at(-1);
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).reduce((sum, pixel) => sum + Math.sign(pixel), 0);
  });
}

test('a cancelled pointer leaves nothing, a pen beats a palm, and the next turn takes a finger', async ({
  page,
}) => {
  const game = await startClassic(page);
  await page.evaluate(() => {
    window.cancelled = {};
    for (const type of ['touchstart', 'contextmenu'])
      addEventListener(type, (event) => (window.cancelled[type] = event.defaultPrevented));
  });
  await trace(game, await beginLoop(game, 1000, 500));
  await game.touch('touchCancel');
  expect(await ink(page)).toBe(0);
  await page.mouse.click(HAND.x, HAND.y, { button: 'right' });
  expect(await page.evaluate(() => window.cancelled)).toEqual({ touchstart: true, contextmenu: true });

  const path = await game.onScreen(blob(500, 400, 120));
  await game.touch('touchStart', HAND);
  await game.touch('touchMove', beside(HAND, 60));
  expect(await ink(page)).toBeGreaterThan(0);
  await game.pen('mousePressed', path[0]);
  await Promise.all(path.slice(1, 14).map((at) => game.pen('mouseMoved', at)));
  await game.touch('touchEnd');
  await game.touch('touchStart', HAND);
  await game.touch('touchMove', beside(HAND, -80));
  await Promise.all(path.slice(14).map((at) => game.pen('mouseMoved', at)));
  await game.pen('mouseReleased', path.at(-1));
  await game.touch('touchEnd');
  await expectCountry(game, 1, [500, 400]);
  expect((await game.drawCountry(blob(680, 400, 120))).state.neighbours).toEqual([[1], [0]]);
});

test('a second hand neither draws nor zooms, and ink needs no React render', async ({ page }) => {
  // React reports every commit to this hook, even in a production build.
  await page.addInitScript(() => {
    window.commits = 0;
    window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
      supportsFiber: true,
      inject: () => 1,
      onCommitFiberRoot: () => window.commits++,
    };
  });
  const game = await startClassic(page);
  const rest = await beginLoop(game, 500, 400);
  const begun = await ink(page);
  const commits = await page.evaluate(() => window.commits);
  expect(commits).toBeGreaterThan(0);
  await game.touch('touchStart', { id: 0, ...rest[0] }, HAND);
  await trace(game, rest.slice(1), beside(HAND, 100));
  expect(await ink(page)).toBeGreaterThan(2 * begun);
  expect(await page.evaluate(() => window.commits)).toBe(commits);
  await game.touch('touchEnd');
  await expectCountry(game, 1, [500, 400]);
});

test('ink stays under the finger when the layout shifts or the tablet turns', async ({ page }) => {
  const game = await startClassic(page);
  const shift = (by) =>
    page.evaluate((by) => (window.Konva.stages[0].container().parentElement.style.translate = `${by}px`), by);
  const rest = await beginLoop(game, 500, 400);
  await settled(page);
  await shift(150);
  await trace(
    game,
    rest.map((at) => beside(at, 150)),
  );
  await game.touch('touchEnd');
  await expectCountry(game, 1, [500, 400]);
  await shift(0);

  await trace(game, await beginLoop(game, 700, 400));
  await settled(page);
  await page.setViewportSize({ width: 820, height: 1180 });
  await page.waitForFunction(() => window.Konva.stages[0].findOne('.sheet').rotation() === 90);
  await trace(game, [
    { x: 100, y: 900 },
    { x: 700, y: 1000 },
  ]);
  await game.touch('touchEnd');
  await expectCountry(game, 2, [720, 400]);
  await game.draw(blob(700, 610, 120));
  await expectCountry(game, 3, [700, 620]);
});

test.describe(() => {
  test.use({ viewport: { width: 3840, height: 2160 }, deviceScaleFactor: 2 });
  test('a 4K screen at ratio 2 gets two canvases, each within what iOS allows', async ({ page }) => {
    await openGame(page, classicSetup());
    await page.waitForFunction(() => document.querySelector('canvas')?.width >= 3840);
    const sizes = await page.$$eval('canvas', (all) => all.map(({ width, height }) => width * height));
    expect(sizes).toHaveLength(2);
    expect(Math.max(...sizes)).toBeLessThan(16_700_000);
  });
});
