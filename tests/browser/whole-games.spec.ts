import { expect, test } from '@playwright/test';
import { button, news, prompt, startClassic } from './battles';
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
    const cells = page.getByRole('row', { name: name }).getByRole('cell');
    const won = standing[side] > standing[1 - side];
    await expect(cells).toHaveText([standing[side], conquests, Number(won)].map(String));
    if (won) await expect(prompt(page)).toHaveText(`Victory for ${name}!`);
  }
  if (standing[0] === standing[1]) await expect(prompt(page)).toHaveText('It’s a draw!');
  expect(state.holdings.some((held) => held?.crushedBy != null)).toBe(true);
}

test('two people draw ten countries and play to the count, then swap for a rematch', async ({ page }) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  const game = await startClassic(page);
  for (const [index, loop] of loops(10).entries()) {
    await expect(prompt(page)).toContainText(index % 2 ? 'Blue' : 'Red');
    await game.drawCountry(loop);
    if (index === 1) await expect(news(page)).toHaveText('B borders A.');
  }
  await game.move(() => tap(button(page, 'That’s enough')));
  await expect(prompt(page)).toContainText('Red: tap a free country');
  await game.playUntil('fight');
  await page.reload();
  const state = await game.playUntil('count');
  await expectCount(page, state, ['Red', 'Blue']);

  await tap(button(page, 'Rematch'));
  await expect(prompt(page)).toContainText('Blue: tap a free country');
  const { match, map } = await game.after(0);
  expect(map.countries).toHaveLength(10);
  const { wins, draws } = match.setup.table.series;
  expect(wins[0] + wins[1] + draws).toBe(1);
  expect(errors).toEqual([]);
});
