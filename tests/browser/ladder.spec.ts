import { expect, test } from '@playwright/test';
import { expectAccessible } from './axe';
import { battlesOn, button, link, prompt } from './battles';
import { tap } from './hands';

const rung = (page, name) => page.getByRole('dialog').getByRole('button', { name });

async function openLadder(page) {
  await page.goto('./#/');
  await tap(button(page, 'Play the computer'));
}

async function resign(page) {
  await tap(button(page, 'Menu'));
  await tap(button(page, 'Resign'));
  await tap(button(page.getByRole('dialog', { name: 'Give this game up?' }), 'Resign'));
}

test('a game against the computer counts once, and its rematch counts from the other seat', async ({
  page,
  context,
}) => {
  await openLadder(page);
  await expect(rung(page, 'Easy: Go first')).toContainText('Try this next');
  await expectAccessible(page, 'the ladder');
  await tap(page.getByLabel('Fair start'));
  await tap(rung(page, 'Easy: Go second'));
  const game = await battlesOn(page);
  expect((await game.after(1)).match.setup).toMatchObject({
    table: { firstSide: 1 },
    rules: { fairStart: true },
  });
  await tap(button(page, 'Draw the rest for me'));
  await expect
    .poll(async () => (await game.now()).state.holdings.some(Boolean), { timeout: 30_000 })
    .toBe(true);
  const line = page.getByText(/Easy, going second: won\s0, drawn\s0, lost\s1/);
  await resign(page);
  await expect(line).toBeVisible();
  await tap(button(page, 'Undo'));
  await resign(page);
  await page.reload();
  await expect(line).toBeVisible();

  const other = await context.newPage();
  await openLadder(other);
  await expect(rung(other, 'Easy: Go second')).toContainText(/lost\s1/);
  await page.bringToFront();
  await tap(button(page, /^Rematch/));
  await expect(prompt(page)).toContainText('Red:');
  await game.tapCountry(0);
  await game.type(9);
  await tap(button(page, /^Place/));
  await game.after(2);
  await resign(page);
  await expect(rung(other, 'Easy: Go first')).toContainText(/lost\s1/);
  await expect(rung(other, 'Easy: Go second')).toContainText(/lost\s1/);
});

test('the page on placing is reached from the ladder, the rules and the puzzles, and leads back', async ({
  page,
}) => {
  await openLadder(page);
  await tap(link(page, 'Where to place'));
  await expect(page.getByRole('figure')).toHaveCount(10);
  await expectAccessible(page, 'where to place');
  for (const route of ['rules', 'teachers']) {
    await page.goto('./#/');
    await page.goto(`./#/${route}`);
    if (route === 'teachers') await tap(button(page, 'Puzzles'));
    await tap(link(page, 'Where to place'));
    await page.getByRole('heading', { name: 'Where to place', level: 1 }).waitFor();
    await tap(link(page, 'Back'));
    if (route === 'teachers') {
      await tap(link(page, /^Puzzle 1$/));
      await button(page, 'Show me').waitFor();
      await tap(link(page, 'Back'));
      await link(page, /^Puzzle 1$/).waitFor();
      await tap(link(page, 'Back'));
    }
    await expect(page).toHaveURL(new RegExp(`#/${route}$`));
  }
});
