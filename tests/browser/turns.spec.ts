import { expect, test } from '@playwright/test';
import { battlesOn, button, link, news, prompt, startClassic } from './battles';
import { blob, loops, tap, through } from './hands';

async function threeInARow(game, page) {
  for (const loop of loops(3)) await game.drawCountry(loop);
  await game.move(() => tap(button(page, 'That’s enough')));
}

async function startWithUndo(page, policy) {
  await page.goto('./');
  await tap(link(page, 'Set up a game'));
  await tap(page.getByLabel(policy));
  await tap(button(page, 'Start'));
  const game = await battlesOn(page);
  await game.drawCountry(blob(500, 500, 150));
  return game;
}

test('finger, pen and mouse all draw, and a refused stroke does not cost the turn', async ({ page }) => {
  const game = await startClassic(page);
  await game.drawCountry(through([400, 300], [700, 300], [700, 700], [400, 700], [400, 305]), 'pen');
  await game.draw(blob(1300, 500, 100));
  await expect(news(page)).toHaveText('It must touch the map.');
  await expect(prompt(page)).toContainText('Blue');
  await game.drawCountry(through([700, 350], [950, 330], [960, 640], [700, 650]), 'mouse');
  await expect(news(page)).toHaveText('B borders A.');

  await game.draw(through([400, 350], [150, 340], [140, 480]));
  await tap(button(page, 'Undo'));
  await expect(news(page)).toHaveText('B borders A.');
  await game.draw(through([400, 350], [150, 340], [140, 480]));
  await expect(news(page)).toContainText('Carry on');
  await game.drawCountry(through([142, 485], [150, 640], [400, 650]));
  await expect(news(page)).toHaveText('C borders A.');
});

test('attackers can be left out, a weak attack shows its sum, and a skip is announced', async ({ page }) => {
  const game = await startClassic(page);
  await threeInARow(game, page);
  await game.place(0, 15);
  await game.tapCountry(1);
  await game.type(135);
  await expect(news(page)).toHaveText('You have only 100 armies left.');
  await tap(button(page, 'Erase a digit'));
  await game.move(() => tap(button(page, 'Place 1 in B')));
  await tap(button(page, 'Undo'));
  await game.after(5);
  await game.place(1, 25);
  await game.place(2, 25);
  await game.tapCountry(1);
  await expect(prompt(page)).toContainText('attack B 15 + 25 > 25');
  await game.tapCountry(0);
  await expect(prompt(page)).toHaveText('Red: too weak for B 25 = 25');
  await tap(button(page, 'Undo'));
  await game.after(6);
  await game.place(2, 5);
  await expect(news(page)).toContainText('No attack for Red: turn skipped.');
  await expect(prompt(page)).toContainText('Blue');
});

test('undo and redo cross phases and survive a reload, and players can draw more', async ({ page }) => {
  const game = await startClassic(page);
  await threeInARow(game, page);
  await game.place(0, 10);
  for (let times = 0; times < 3; times++) await tap(button(page, 'Undo'));
  expect((await game.after(2)).state.phase).toBe('draw');
  await page.reload();
  for (let times = 0; times < 2; times++) await tap(button(page, 'Redo'));
  expect((await game.after(4)).state.phase).toBe('occupy');
  await game.move(() => tap(button(page, 'Draw more')));
  await expect(prompt(page)).toContainText('Blue: draw');
  await expect(button(page, 'Redo')).toBeDisabled();
});

test('undo by consent asks the opponent', async ({ page }) => {
  const game = await startWithUndo(page, 'If the opponent agrees');
  await tap(button(page, 'Undo'));
  await expect(page.getByRole('dialog')).toContainText('Blue: may Red take that move back?');
  await tap(button(page, 'No'));
  await expect(prompt(page)).toContainText('Blue');
  await tap(button(page, 'Undo'));
  await tap(button(page, 'Yes, take it back'));
  await game.after(0);
});

test('with undo off there is no way back', async ({ page }) => {
  await startWithUndo(page, 'Never');
  await expect(button(page, 'Menu')).toBeVisible();
  await expect(button(page, 'Undo')).toHaveCount(0);
});

test('a player can resign, and count now ends a game', async ({ page }) => {
  const game = await startClassic(page);
  await threeInARow(game, page);
  await game.place(0, 10);
  await tap(button(page, 'Menu'));
  await tap(button(page, 'Resign'));
  await tap(button(page, 'Red'));
  await expect(prompt(page)).toHaveText('Victory for Blue!');
  await tap(button(page, 'Undo'));
  await tap(button(page, 'Menu'));
  await tap(button(page, 'Count now'));
  await tap(button(page, 'Count now'));
  await expect(prompt(page)).toHaveText('Victory for Red!');
});
