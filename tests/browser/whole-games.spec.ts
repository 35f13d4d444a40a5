import { expect, test } from '@playwright/test';
import { battlesOn, button, link, news, prompt, startClassic } from './battles';
import { loops, tap } from './hands';

/** Counted from the holdings here, so that the page is not checked against its own arithmetic. */
async function expectCount(page, state, names) {
  const standing = names.map(
    (_, side) =>
      state.holdings.filter((held) => held?.crushedBy === null && state.sideOfSeat[held.seat] === side)
        .length,
  );
  for (const [side, name] of names.entries()) {
    const conquests = state.holdings.filter((held) => state.sideOfSeat[held?.crushedBy] === side).length;
    const cells = page.getByRole('row', { name: name.split(' ')[0] }).getByRole('cell');
    const won = standing[side] > standing[1 - side];
    await expect(cells).toHaveText([standing[side], conquests, Number(won)].map(String));
    if (won) await expect(prompt(page)).toHaveText(`Victory for ${name}!`);
  }
  if (standing[0] === standing[1]) await expect(prompt(page)).toHaveText('It’s a draw!');
  expect(state.holdings.some((held) => held?.crushedBy != null)).toBe(true);
}

test('two people draw twenty countries and play to the count, then swap for a rematch', async ({ page }) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  const game = await startClassic(page);
  for (const [index, loop] of loops(20).entries()) {
    await expect(prompt(page)).toContainText(index % 2 ? 'Blue' : 'Red');
    await game.drawCountry(loop);
    if (index === 1) await expect(news(page)).toHaveText('B borders A.');
  }
  await expect(prompt(page)).toContainText('Red: tap a free country');
  await game.playUntil('fight');
  await page.reload();
  const state = await game.playUntil('count');
  await expectCount(page, state, ['Red', 'Blue']);

  await tap(button(page, 'Rematch'));
  await expect(prompt(page)).toContainText('Blue: tap a free country');
  const { match, map } = await game.after(0);
  expect(map.countries).toHaveLength(20);
  const { wins, draws } = match.setup.table.series;
  expect(wins[0] + wins[1] + draws).toBe(1);
  expect(errors).toEqual([]);
});

test('four people play in two teams, stop drawing early and reach the count', async ({ page }) => {
  await page.goto('./');
  await tap(link(page, 'Set up a game'));
  await tap(button(page, 'Add a player'));
  await tap(button(page, 'Add a player'));
  await tap(page.getByLabel('Play in teams'));
  await page.getByLabel('Name').first().fill('<b>North</b>');
  await tap(button(page, 'Start'));
  const game = await battlesOn(page);
  for (const [index, loop] of loops(12).entries()) {
    await expect(prompt(page)).toContainText(['<b>North</b>', 'Blue', 'Green', 'Orange'][index % 4]);
    await game.drawCountry(loop);
  }
  await tap(button(page, 'That’s enough'));
  await game.after(13);
  const state = await game.playUntil('count');
  expect(state.sides).toEqual([
    [0, 2],
    [1, 3],
  ]);
  await expectCount(page, state, ['<b>North</b> and Green', 'Blue and Orange']);
});
