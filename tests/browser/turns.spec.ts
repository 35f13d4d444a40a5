import { expect, test } from '@playwright/test';
import { EXAMPLE_MAP } from '../../src/game/battles/example';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { workedExample } from '../game/games';
import { button, news, openGame, prompt, startClassic } from './battles';
import { blob, loops, tap, through } from './hands';

test('finger, pen and mouse all draw, a refused stroke does not cost the turn, and a full sheet has a way on', async ({
  page,
}) => {
  const classic = classicSetup();
  const game = await openGame(page, { ...classic, rules: { ...classic.rules, dividing: false } });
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

  await game.drawCountry(through([80, 200], [1100, 200], [1100, 800], [80, 800], [80, 205]));
  await expect(news(page)).toContainText('enclosed');
  await game.drawCountry(through([5, 5], [1595, 5], [1595, 995], [5, 995], [5, 10]));
  await expect(news(page)).toHaveText('The sheet is full.');
  await tap(button(page, 'On to the armies'));
  await expect(prompt(page)).toContainText('tap a free country');
});

test('attackers can be left out, a weak attack shows its sum, and a skip is announced', async ({ page }) => {
  const game = await startClassic(page);
  for (const loop of loops(3)) await game.drawCountry(loop);
  await game.move(() => tap(button(page, 'That’s enough')));
  await game.move(() => tap(button(page, 'Draw more')));
  await expect(prompt(page)).toContainText(': draw');
  await tap(button(page, 'Undo'));
  await game.after(4);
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

test('consent, redo, resigning and counting now are wired to the host', async ({ page }) => {
  const setup = onMap(classicSetup(), EXAMPLE_MAP);
  const table = { ...setup.table, undo: 'consent' };
  const game = await openGame(page, { ...setup, table }, workedExample().log.slice(0, 1));
  const undo = async () => {
    await tap(button(page, 'Undo'));
    await tap(button(page, 'Yes, take it back'));
  };
  await tap(button(page, 'Undo'));
  await expect(page.getByRole('dialog')).toContainText('Blue: may Red take that move back?');
  await tap(button(page, 'No'));
  await expect(prompt(page)).toContainText('Blue');
  await undo();
  await game.after(0);
  await page.reload();
  await game.move(() => tap(button(page, 'Redo')));

  for (const name of ['Menu', 'Resign', 'Red']) await tap(button(page, name));
  await expect(prompt(page)).toHaveText('Victory for Blue!');
  await undo();
  await tap(button(page, 'Menu'));
  await tap(button(page, 'Count now'));
  await tap(button(page.getByRole('dialog').filter({ has: button(page, 'No') }), 'Count now'));
  await expect(prompt(page)).toHaveText('Victory for Red!');
});

test('a computer waits while an undo is asked for, and the question names who is to answer', async ({
  page,
}) => {
  const setup = onMap(classicSetup([0, 1, 2]), EXAMPLE_MAP);
  const seats = setup.table.seats.map((seat) => (seat.side === 1 ? { ...seat, computer: 'easy' } : seat));
  // The computer cannot move until its worker is let through.
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/brain.worker*', (route) => held.then(() => route.continue()));
  const table = { ...setup.table, seats, undo: 'consent' };
  const game = await openGame(page, { ...setup, table }, workedExample().log.slice(0, 1));
  await tap(button(page, 'Undo'));
  const question = page.getByRole('dialog');
  await expect(question).toContainText('Green: may Red take that move back?');
  letThrough();
  await page.waitForTimeout(2000);
  await expect(question).toBeVisible();
  await tap(button(page, 'No'));
  await game.after(2);

  await tap(button(page, 'Undo'));
  await expect(question).toContainText('Green: may Red go back?');
  await tap(button(page, 'Yes, take it back'));
  await game.after(0);
});
