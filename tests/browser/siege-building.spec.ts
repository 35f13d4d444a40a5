import { expect, test } from '@playwright/test';
import { expectAccessible } from './axe';
import { button, news, prompt } from './battles';
import { tap } from './hands';
import { builderOn, LOW_CASTLE } from './siege-building';

async function startBuilding(page) {
  await page.goto('./#/siege');
  await tap(button(page, 'Start building'));
  await expect(prompt(page)).toContainText('gate');
}

test('a castle is built by touch, explains a refusal and survives a reload', async ({ page }) => {
  await startBuilding(page);
  const { put, hold, release } = await builderOn(page);
  for (const step of LOW_CASTLE.slice(0, 2)) await put(step);
  await hold({ column: 2, row: 0 });
  await expect(news(page)).toContainText('would topple');
  await release();
  await tap(button(page, 'Figure: 5 left'));
  await expect(news(page)).toContainText('then the figures');
  await expectAccessible(page, 'building');

  await page.reload();
  await expect(button(page, 'Brick: 13 left')).toBeVisible();
  await tap(button(page, 'Undo'));
  await expect(button(page, 'Brick: 14 left')).toBeVisible();
  await tap(button(page, 'Redo'));
  await expect(button(page, 'Brick: 13 left')).toBeVisible();
  await expect(button(page, 'Done')).toBeDisabled();
});

test('a ready castle is changed by keyboard and handed in', async ({ page }) => {
  await startBuilding(page);
  await button(page, 'Ready castles').press('Enter');
  await button(page, 'Keep').press('Enter');
  await button(page, 'Choose a piece').press('Enter');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Figure: 1 left')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.sb-position')).toHaveText('Figure: column 7, row 2, level 4');
  await page.keyboard.press('Enter');
  await button(page, 'Done').press('Enter');
  await expect(page.locator('.sb-builder')).toBeHidden();
});

test('the set-up keeps to two sides, and has the rules', async ({ page }) => {
  await page.goto('./#/siege');
  await tap(button(page, 'Add a player'));
  await page.getByRole('combobox', { name: 'Team' }).nth(1).selectOption('Team 1');
  await expect(page.getByRole('alert')).toContainText('same team');
  await expect(button(page, 'Start building')).toBeDisabled();
  await expectAccessible(page, 'set-up');
  await tap(button(page, 'How to play'));
  await expect(page.getByRole('term')).toHaveCount(18);
  await expectAccessible(page, 'rules');
});

test('without WebAssembly the set-up says so', async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto('./#/siege');
  await expect(page.getByRole('alert')).toContainText('needs WebAssembly');
  await expect(button(page, 'Play the computer')).toBeHidden();
});
