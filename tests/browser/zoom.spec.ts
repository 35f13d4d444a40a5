import { expect, test } from '@playwright/test';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { randomMap } from '../../src/geometry/generate/random-map';
import { letterOf } from '../../src/geometry/map';
import { button, news, openGame, prompt, startClassic } from './battles';
import { blob, tap, through } from './hands';

async function scaleOf(game) {
  const [a, b] = await game.onScreen([
    [0, 0],
    [1, 0],
  ]);
  return Math.hypot(a.x - b.x, a.y - b.y);
}

test('pinch, wheel and buttons zoom about the right point, and draw nothing', async ({ page }) => {
  const game = await startClassic(page);
  const fitted = await scaleOf(game);
  const [middle] = await game.onScreen([[600, 400]]);
  const fingers = (spread) => [-1, 1].map((way, id) => ({ id, x: middle.x + way * spread, y: middle.y }));
  await game.touch('touchStart', ...fingers(50));
  for (const spread of [70, 100, 150]) await game.touch('touchMove', ...fingers(spread));
  await game.touch('touchEnd');
  expect((await scaleOf(game)) / fitted).toBeCloseTo(3, 1);
  await page.mouse.move(middle.x, middle.y);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await scaleOf(game)) / fitted).toBeGreaterThan(4);
  const [held] = await game.onScreen([[600, 400]]);
  expect(Math.hypot(held.x - middle.x, held.y - middle.y)).toBeLessThan(4);
  await tap(button(page, 'Show the whole map'));
  await tap(button(page, 'Zoom in'));
  expect((await scaleOf(game)) / fitted).toBeCloseTo(1.6);
  await game.after(0);
  await expect(news(page)).toHaveText('');
});

test('a country too small to draw can be drawn zoomed in, where it was meant', async ({ page }) => {
  const game = await startClassic(page);
  await game.draw(blob(800, 500, 9));
  await expect(news(page)).toContainText(/Too small|finger down/);
  for (let times = 0; times < 4; times++) await tap(button(page, 'Zoom in'));
  const { map } = await game.drawCountry(blob(800, 500, 9));
  expect(Math.hypot(map.countries[0].centre[0] - 800, map.countries[0].centre[1] - 500)).toBeLessThan(3);
});

test('an enclosed map and a full sheet are announced, with a way on', async ({ page }) => {
  const game = await startClassic(page);
  await game.drawCountry(blob(800, 500, 100));
  await game.drawCountry(blob(800, 500, 300, 40));
  await expect(news(page)).toContainText('enclosed');
  await game.drawCountry(through([5, 5], [1595, 5], [1595, 995], [5, 995], [5, 10]));
  await expect(news(page)).toHaveText('The sheet is full.');
  await tap(button(page, 'On to the armies'));
  await expect(prompt(page)).toContainText('tap a free country');
});

test('with 200 countries on a phone, the smallest can be picked and all writing can be read', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const map = randomMap(200, 7);
  const game = await openGame(page, onMap(classicSetup(), map));
  const bySize = [...map.countries.keys()].sort((a, b) => map.countries[a].radius - map.countries[b].radius);
  for (const country of bySize.slice(0, 8)) {
    await game.tapAt(map.countries[country].centre);
    await expect(prompt(page)).toContainText(`armies in ${letterOf(country)}?`);
  }
  const sizes = await page.evaluate(() =>
    window.Konva.stages[0].find('Text').map((text) => text.fontSize() * Math.abs(text.getAbsoluteScale().y)),
  );
  expect(sizes.length).toBeGreaterThanOrEqual(200);
  expect(Math.min(...sizes)).toBeGreaterThan(12.9);
});

test('the neighbour graph can be laid over the map', async ({ page }) => {
  const game = await openGame(page, onMap(classicSetup(), randomMap(8, 1)));
  await game.onScreen([]);
  const graphs = () => page.evaluate(() => window.Konva.stages[0].find('.graph').length);
  expect(await graphs()).toBe(0);
  await tap(button(page, 'Menu'));
  await tap(page.getByLabel('Show who borders whom'));
  await expect.poll(graphs).toBe(1);
});
