import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from '@playwright/test';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { randomMap } from '../../src/geometry/generate/random-map';
import { ATLASES, atlasMap } from '../../src/geometry/import/atlas';
import { letterOf } from '../../src/geometry/map';
import { button, enterKey, news, openGame, prompt, startClassic } from './battles';
import { blob, settled, tap } from './hands';

test('a pinch does not jump, wheel and buttons zoom too, and a tiny country can then be drawn', async ({
  page,
}) => {
  const game = await startClassic(page);
  const [thumb] = await game.onScreen([[700, 500]]);
  const finger = (id, by) => ({ id, x: thumb.x + by, y: thumb.y });
  async function expectZoom(span) {
    const [held, next] = await game.onScreen([
      [700, 500],
      [800, 500],
    ]);
    expect(Math.hypot(held.x - thumb.x, held.y - thumb.y)).toBeLessThan(1);
    if (span) expect(next.x - held.x).toBeCloseTo(span, 0);
    return next.x - held.x;
  }
  const span = await expectZoom();
  await game.touch('touchStart', finger(0, 0), finger(1, 100));
  await expectZoom(span);
  await game.touch('touchMove', finger(0, 0), finger(1, 200));
  await expectZoom(2 * span);
  await game.touch('touchEnd', finger(1, 200));
  await game.touch('touchStart', finger(0, 0), finger(2, 80));
  await expectZoom(2 * span);
  await game.touch('touchMove', finger(0, 0), finger(2, 160));
  await game.touch('touchEnd');
  await expectZoom(4 * span);

  await page.mouse.move(thumb.x, thumb.y);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => expectZoom()).toBeLessThan(3 * span);
  await tap(button(page, 'Show the whole map'));
  await expectZoom(span);
  await game.after(0);
  await expect(news(page)).toHaveText('');

  await game.draw(blob(800, 500, 9));
  await expect(news(page)).toContainText(/Too small|finger down/);
  for (let times = 0; times < 4; times++) await tap(button(page, 'Zoom in'));
  const [x, y] = (await game.drawCountry(blob(800, 500, 9))).map.countries[0].centre;
  expect(Math.hypot(x - 800, y - 500)).toBeLessThan(3);
});

test('with 200 countries on a phone, the smallest can be picked and all writing can be read', async ({
  page,
}) => {
  // As a privacy browser does, which scrambles what a canvas reads back.
  await page.addInitScript(() => {
    CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) =>
      new ImageData(
        new Uint8ClampedArray(4 * width * height).map((_, at) => (at * 97 + x + y) % 256),
        width,
      );
  });
  await page.setViewportSize({ width: 360, height: 740 });
  const map = randomMap(200, 7);
  const game = await openGame(page, onMap(classicSetup(), map));
  const bySize = [...map.countries.keys()].sort((a, b) => map.countries[a].radius - map.countries[b].radius);
  for (const country of bySize.slice(0, 5)) {
    await game.tapAt(map.countries[country].centre);
    await expect(prompt(page)).toContainText(`armies in ${letterOf(country)}?`);
    await tap(button(page, 'Show the whole map'));
  }
  const sizes = await page.evaluate(() =>
    window.Konva.stages[0].find('Text').map((text) => text.fontSize() * Math.abs(text.getAbsoluteScale().y)),
  );
  expect(sizes.length).toBeGreaterThanOrEqual(200);
  expect(Math.min(...sizes)).toBeGreaterThan(12.9);
});

test('on a phone, a moved number picks its state, and the view moves in and back', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const map = JSON.parse(
    readFileSync(createRequire(import.meta.url).resolve(ATLASES['us-states'].file), 'utf8'),
  );
  const states = atlasMap('us-states', map);
  const { centre } = states.countries.find(({ name }) => name === 'Rhode Island');
  const game = await openGame(page, onMap(classicSetup(), states));
  const [whole] = await settled(page);
  const leaders = await page.evaluate(() =>
    window.Konva.stages[0].find('.leader').map((line) => line.points()),
  );
  const [, , x, y] = leaders.find((line) => line[0] === centre[0] && line[1] === centre[1]);
  // The leader ends at the number's frame, and the finger goes a little beyond.
  const further = 8 / whole / Math.hypot(x - centre[0], y - centre[1]);
  await game.tapAt([x + (x - centre[0]) * further, y + (y - centre[1]) * further]);
  await expect(prompt(page)).toContainText('armies in Rhode Island (AM)?');
  await expect.poll(async () => (await settled(page))[0] / whole).toBeGreaterThan(3);
  await game.type(7);
  await game.move(() => tap(enterKey(page)));
  await expect.poll(async () => (await settled(page))[0] / whole).toBeCloseTo(1, 1);
});
