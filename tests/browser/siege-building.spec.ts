import { expect, test } from '@playwright/test';
import { expectAccessible } from './axe';
import { button, news, prompt } from './battles';
import { tap } from './hands';
import { builderOn, LOW_CASTLE } from './siege-building';
import { tapSpot } from './taps';

test('a game is set up; a castle explains a refusal, survives a reload and is changed by keyboard', async ({
  page,
}) => {
  await page.goto('./#/siege');
  await tap(button(page, 'Add a player'));
  await page.getByRole('combobox', { name: 'Team' }).nth(1).selectOption('Team 1');
  await expect(page.getByRole('alert')).toContainText('same team');
  await expect(button(page, 'Start building')).toBeDisabled();
  await expectAccessible(page, 'set-up');
  await tap(button(page, 'How to play'));
  await expect(page.getByRole('term')).toHaveCount(18);
  await expectAccessible(page, 'rules');
  await tap(button(page, 'Close'));
  await tap(button(page, 'Remove this player').last());
  await page.getByRole('combobox', { name: 'Who plays' }).nth(1).selectOption('Easy');
  await tap(button(page, 'Start building'));
  await expect(prompt(page)).toContainText('gate');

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

  await button(page, 'Ready castles').press('Enter');
  await button(page, 'Keep').press('Enter');
  await button(page, 'Choose a piece').press('Enter');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Figure: 1 left')).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('status')).toHaveText('Figure: column 7, row 2, level 4');
  await page.keyboard.press('Enter');
  await button(page, 'Done').press('Enter');
  await expect(button(page, 'Ready castles')).toBeHidden();
});

test('on a phone a touch brings the base close, where a finger can hit the next cell', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('./#/siege');
  await tap(button(page, 'Start building'));
  const { hold, release } = await builderOn(page);
  await hold({ column: 5, row: 3 });
  await release();
  await expect(prompt(page)).toContainText('tap to adjust');
  await expect(button(page, 'Gate: 1 left')).toBeVisible();

  // The gate is held by its second column, which is now just left of the middle.
  const { x, y, width, height } = await page.locator('[data-seating]').boundingBox();
  await tapSpot(page, () => ({ x: x + width / 2 + 44, y: y + height / 2 + 18 }));
  await expect(page.getByRole('status')).toContainText('column 7, row 4');
  await tap(button(page, 'Put down'));
  await expect(button(page, 'Gate: 0 left')).toBeVisible();
  await expect(prompt(page)).toContainText('put a brick down');
});
