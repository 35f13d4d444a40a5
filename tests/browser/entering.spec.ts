import { expect, test } from '@playwright/test';
import { EXAMPLE_MAP } from '../../src/game/battles/example';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { workedExample } from '../game/games';
import { button, news, openGame, prompt } from './battles';
import { tap } from './hands';

const EXAMPLE = onMap(classicSetup(), EXAMPLE_MAP);

/** Asks for a hint, and keeps the question from the coach until the returned function is called. */
async function askSlowly(page) {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const released = new Promise((resolve) => (window.release = resolve));
    Worker.prototype.postMessage = function (...message) {
      void released.then(() => postMessage.apply(this, message));
    };
  });
  await tap(button(page, 'Hint'));
  await expect(news(page)).toHaveText('Let me see…');
  return async () => {
    await page.evaluate(() => window.release());
    // There is nothing to wait for when all goes well, and a hint on this map takes a fraction of this.
    await page.waitForTimeout(1500);
  };
}

test('a placement that is entered while the coach thinks stands', async ({ page }) => {
  const game = await openGame(page, EXAMPLE, workedExample().log.slice(0, 3));
  const letHintCome = await askSlowly(page);
  await game.tapCountry(5);
  await game.type(7);
  await letHintCome();
  await expect(page.locator('.place')).toHaveText('Place 7 in F');
});

test('so does an attacker that is left out while the coach thinks', async ({ page }) => {
  const game = await openGame(page, EXAMPLE, workedExample().log);
  await game.tapCountry(1);
  const letHintCome = await askSlowly(page);
  await game.tapCountry(0);
  await letHintCome();
  await expect(prompt(page)).toContainText('25 < 35');
});

test('a digit replaces the number that a hint or “all” wrote, and continues one that was typed', async ({
  page,
}) => {
  const game = await openGame(page, EXAMPLE, workedExample().log.slice(0, 3));
  const place = page.locator('.place');
  await tap(button(page, 'Hint'));
  await expect(place).toHaveText(/Place \d+ in/);
  await game.type(12);
  await expect(place).toHaveText(/Place 12 in/);
  await tap(button(page, 'all'));
  await expect(place).toHaveText(/Place 65 in/);
  await page.keyboard.type('4');
  await expect(place).toHaveText(/Place 4 in/);
});

const RUSSIAN = { A: 'ф', B: 'и', C: 'с', E: 'у', F: 'а' };

const WAYS_TO_CHOOSE = {
  async 'the arrow keys'(page, letter) {
    await page.keyboard.press('Home');
    for (let step = 0; step <= 'ABCDEF'.indexOf(letter); step++) await page.keyboard.press('ArrowDown');
  },
  async 'a Russian layout'(page, letter) {
    const cdp = await page.context().newCDPSession(page);
    const key = { key: RUSSIAN[letter], text: RUSSIAN[letter], code: `Key${letter}` };
    for (const type of ['keyDown', 'keyUp'] as const)
      await cdp.send('Input.dispatchKeyEvent', { type, ...key });
  },
};

for (const [way, choose] of Object.entries(WAYS_TO_CHOOSE)) {
  test(`the guided game can be finished with ${way}`, async ({ page }) => {
    await page.goto('./#/learn');
    await prompt(page).waitFor();
    await page.keyboard.press('Tab');
    await button(page, 'Draw a country for me').press('Enter');
    for (const [words, letter, armies] of [
      ['Tap A', 'A', '15'],
      ['25 in C', 'C', '25'],
      ['60 in F', 'F', '60'],
      ['Tap B', 'B', ''],
      ['Attack E', 'E', ''],
    ]) {
      await expect(page.locator('.hud-note')).toContainText(words);
      await choose(page, letter);
      await page.keyboard.type(`${armies}\n`);
    }
    await expect(prompt(page)).toHaveText('Victory for Red!');
  });
}

test('the map makes room for the list of countries when a keyboard reaches it', async ({ page }) => {
  const game = await openGame(page, EXAMPLE, workedExample().log);
  await prompt(page).waitFor();
  await page.keyboard.press('Tab');
  const list = page.getByRole('region', { name: 'Countries' });
  for (const size of [
    { width: 1180, height: 820 },
    { width: 360, height: 640 },
  ]) {
    await page.setViewportSize(size);
    const covered = async () => {
      const coast = await game.onScreen(EXAMPLE_MAP.countries.flatMap(({ polygons }) => polygons.flat(2)));
      const box = await list.boundingBox();
      return coast.filter(({ x, y }) => x < box.x + box.width && y < box.y + box.height).length;
    };
    await expect(list).toHaveCSS('clip-path', 'none');
    await expect.poll(covered).toBe(0);
  }
});
