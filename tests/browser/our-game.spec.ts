import { expect, test } from '@playwright/test';
import { battlesOn, button, link, news } from './battles';
import { blob, handsOn, tap } from './hands';

const fairStart = (page) => page.getByRole('checkbox', { name: /^Fair start/ });

async function rename(page, old, name) {
  await tap(button(page, `Change the name: ${old}`));
  await page.getByRole('dialog').getByRole('textbox').fill(name);
  await tap(button(page, 'Save the name'));
  await expect(button(page, `Change the name: ${name}`)).toBeVisible();
}

test('Play remembers the names, size and rules, and the classic game is one tap away', async ({ page }) => {
  await page.goto('./');
  await expect(button(page, 'Classic game')).toHaveCount(0);
  await tap(link(page, 'Set up a game'));
  await page.getByRole('spinbutton', { name: 'Countries' }).fill('9');
  await tap(fairStart(page));
  await expect(page.getByRole('status')).toHaveText('Blue: 121 against 100, on a map of 9.');
  await tap(button(page, 'Start'));
  await rename(page, 'Blue', '<b>Bo');
  await tap(button(page, 'Draw it for me'));
  await expect(news(page)).toContainText('Fair start: <b>Bo +21');

  await page.goto('./');
  await expect(button(page, 'Play')).toHaveAccessibleDescription('Red and <b>Bo · 9 countries · fair start');
  await tap(button(page, 'Play'));
  const game = await battlesOn(page);
  expect((await game.now()).match.setup).toMatchObject({
    countries: 9,
    rules: { fairStart: true },
    table: { seats: [{ name: '' }, { name: '<b>Bo' }] },
  });

  await page.goto('./');
  await tap(button(page, 'Classic game'));
  await expect(button(page, 'Change the name: Blue')).toBeVisible();
  expect((await game.now()).state.agreed).toBe(20);
  await page.goto('./#/setup');
  await expect(fairStart(page)).toBeChecked();
});

test('a name goes to whoever was tapped though the turn passes, and a keyboard can give one', async ({
  page,
}) => {
  await page.goto('./');
  await tap(button(page, 'Play'));
  await (await handsOn(page)).draw(blob(800, 500, 150));
  const mover = page.locator('.addressee .renamable');
  await expect(mover).toHaveText('Blue');
  await tap(mover);
  await page.getByRole('dialog').getByRole('textbox').fill('Bo');
  await button(page, 'Undo').dispatchEvent('click');
  await expect(mover).toHaveText('Red');
  await tap(button(page, 'Save the name'));
  await expect(page.locator('.score')).toHaveText(['Red', 'Bo']);

  await button(page, 'Menu').focus();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Rename Red')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused();
  await page.keyboard.type('Ann\n');
  await expect(page.locator('.score')).toHaveText(['Ann', 'Bo']);
});

test('a child gets twice the armies with one tap, and a room’s lobby says so', async ({ page }) => {
  await page.goto('./#/setup');
  await tap(page.getByRole('group', { name: /^A child gets/ }).getByRole('radio', { name: 'Blue' }));
  await tap(button(page, 'Start'));
  expect((await (await battlesOn(page)).now()).state.reserves).toEqual([100, 200]);
  await page.goto('./#/setup');
  await tap(button(page, 'Invite'));
  await expect(page.getByRole('heading', { name: /^A room/ })).toBeVisible();
  await expect(page.getByText('Handicap: Red 100, Blue 200.')).toBeVisible();
});

test('a lesson keeps its fair start when another age is chosen', async ({ page }) => {
  await page.goto('./#/teachers');
  await tap(fairStart(page));
  await tap(button(page, /From 11/));
  await expect(button(page, /From 11/)).toHaveAttribute('aria-pressed', 'true');
  await expect(fairStart(page)).toBeChecked();
});

test('a room gets a fair start in its lobby, and each player names only themselves', async ({
  page: red,
  browser,
}) => {
  const blue = await (await browser.newContext()).newPage();
  await red.goto('./');
  await tap(button(red, 'Invite'));
  await tap(fairStart(red));
  await expect(fairStart(red)).toBeChecked();
  await blue.goto(red.url());
  await expect(blue.getByText('Fair start. Blue: 115 against 100')).toBeVisible();
  await tap(button(blue, 'Sit here'));
  await rename(blue, 'Blue', 'Bo');
  await expect(red.locator('.scores')).toContainText('Bo');
  await expect(button(red, /^Change the name/)).toHaveCount(1);
});
