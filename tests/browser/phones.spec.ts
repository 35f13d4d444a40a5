import { expect, test } from '@playwright/test';
import { classicSetup } from '../../src/game/battles/setup';
import { GAME } from '../storage/documents';
import { button, link, openGame, shelve, startClassic } from './battles';
import { layoutFaults } from './layout/faults';
import { named } from './layout/tour';
import { middleOf, tap } from './taps';

test.use({ viewport: { width: 360, height: 640 } });

test('a large table sees how many countries are still to be drawn', async ({ page }) => {
  for (const sides of [
    [0, 1, 0],
    [0, 1, 2, 3, 4, 5, 6, 7],
  ]) {
    const setup = classicSetup(sides);
    await openGame(page, { ...setup, table: named(setup.table), countries: 8 }, [], `of${sides.length}`);
    await expect(page.getByText('draw 0/8')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.phases')).toHaveCSS('clip-path', 'none');
    expect(await layoutFaults(page)).toEqual([]);
  }
});

test('Close stays in sight at the foot of a long dialog', async ({ page }) => {
  await startClassic(page);
  await tap(button(page, 'Menu'));
  await tap(button(page, 'How to play'));
  await page.getByRole('heading', { name: 'House rules' }).scrollIntoViewIfNeeded();
  await expect(button(page, 'Close')).toBeInViewport({ ratio: 1 });
});

test('a tap beside a dialog closes it, but a selection that slips off it does not', async ({ page }) => {
  await shelve(page, 'game', GAME);
  await tap(link(page, 'Saved games'));
  await tap(button(page, 'Rename'));
  const name = page.getByRole('textbox');
  await name.fill('Half typed');
  const { x, y } = await middleOf(name);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(2, y, { steps: 4 });
  await page.mouse.up();
  await expect(name).toHaveValue('Half typed');
  await page.touchscreen.tap(180, 20);
  await expect(page.getByRole('dialog')).toBeHidden();
});
