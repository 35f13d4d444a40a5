import { expect, test } from '@playwright/test';
import { expectAccessible } from './axe';
import { button, news, prompt } from './battles';
import { tap } from './hands';
import { builderOn, LOW_CASTLE } from './siege-building';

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
