import { expect, test } from '@playwright/test';
import { sum } from '../../src/base/arithmetic';
import { expectAccessible } from './axe';
import { button, link, records } from './battles';
import { tap } from './hands';
import { curtain, powersOn, usableCards } from './powers';

const goals = (page) => page.getByRole('list', { name: 'Goals' });

test('a whole game against the computer is played by touch, and the match goes on', async ({ page }) => {
  test.slow();
  const game = await powersOn(page);
  await expectAccessible(page, 'set-up');
  await tap(button(page, 'Play the computer'));
  await expect(page.getByRole('status')).toContainText('secret goals');

  const seen = new Set<string>();
  for (let screen; (screen = await game.nextScreen()) !== 'over';) {
    if (!seen.has(screen)) await expectAccessible(page, screen);
    seen.add(screen);
    if (screen === 'report') {
      const dialog = page.getByRole('dialog');
      const numberIn = (text) => Number(text.match(/−?\d+$/)[0].replace('−', '-'));
      const totals = await dialog
        .getByRole('paragraph')
        .filter({ hasText: /^(Attack|Defence)\d+$/ })
        .allTextContents();
      expect(totals).toHaveLength(await dialog.getByRole('list').count());
      for (const [side, total] of totals.entries()) {
        const terms = await dialog.getByRole('list').nth(side).getByRole('listitem').allTextContents();
        expect(sum(terms.map(numberIn))).toBe(numberIn(total));
      }
    }
    await game.move(screen);
  }
  expect([...seen]).toEqual(expect.arrayContaining(['regions', 'income', 'units', 'purchase', 'report']));

  await expect(page.getByText(/wins!|share the win!/)).toBeVisible();
  await expect(goals(page).getByRole('listitem')).toHaveCount(6);
  await expectAccessible(page, 'end');
  const met = [];
  for (const score of await goals(page).all())
    met.push(await score.getByRole('img', { name: 'Met' }).count());
  const rows = page.getByRole('row', { name: /^\d\./ });
  await expect(page.getByRole('table')).toContainText('After game 1');
  await expect(rows.getByRole('cell', { name: /^\d$/ })).toHaveText(met.map(String));
  const pointsOf = async (name) => Number(await rows.filter({ hasText: name }).locator('b').textContent());
  const points = [await pointsOf('Red'), await pointsOf('Blue')];

  await tap(button(page, 'Next game'));
  expect(await game.nextScreen()).toBe('regions');
  await expect(page.getByRole('region', { name: 'So far' })).toContainText('Blue settles in');
  await expect(page.getByRole('status', { includeHidden: true })).toBeEmpty();
  await expect(curtain(page)).toHaveCount(0);
  await expect.poll(async () => JSON.stringify(await records(page))).toContain(`"points":[${points}]`);
  await expect(page.getByRole('region', { name: 'Blue' })).toContainText(`${points[1]} point`);
});

test('a table keeps its house rule in How to play, and its seats for a new match', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('./#/powers');
  const names = page.getByRole('textbox', { name: 'Name' });
  const nations = page.getByRole('combobox', { name: 'Nation' });
  await tap(button(page, 'Add a player'));
  await names.last().fill('Third');
  await nations.last().selectOption('Poland');
  await tap(page.getByRole('radio', { name: 'one unit' }));
  await tap(button(page, 'Deal the cards'));
  await tap(button(page, 'Menu'));
  await tap(button(page, 'How to play'));
  await expect(page.getByRole('dialog').last()).toContainText('The attacker loses one unit');
  // The game itself must bring its table, as one does that came by a link or in a room.
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await tap(button(page, 'Menu'));
  await tap(link(page, 'New match'));
  await expect(names.first()).toBeInViewport();
  await page.reload();
  await expect(names.nth(2)).toHaveValue('Third');
  await expect(nations.nth(2)).toHaveValue('poland');
  await expect(page.getByRole('radio', { name: 'one unit' })).toBeChecked();
});

test('on a shared phone a game resumes after a reload with the curtain down', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const game = await powersOn(page);
  const secrets = goals(page).or(page.getByRole('group', { name: 'My hand' }));
  await game.dealToFriends(async (name) => {
    await expect(page.getByText(`${name}: choose three regions`)).toBeVisible();
    await expect(secrets).toHaveCount(0);
  });

  const hand = page.getByRole('group', { name: 'My hand' }).getByRole('button');
  await expect(hand).toHaveCount(7);
  const names = await hand.evaluateAll((cards) => cards.map(({ ariaLabel }) => ariaLabel.split('.')[0]));
  const aims = await goals(page).getByRole('listitem').locator('> :first-child').allTextContents();
  await game.move('units');
  // Red has a second unit to play, so the curtain stays up.
  await expect(button(page, /a face-down unit/)).toHaveCount(0);
  await expect(hand).toHaveCount(6);
  await expectAccessible(page, 'hand');
  const held = await hand.allTextContents();

  await expect.poll(async () => JSON.stringify(await records(page))).toContain('"place"');
  await page.reload();
  await expect(page.getByText('Red: take the device and lift the curtain')).toBeVisible();
  await expect(button(page, /a face-down unit/)).toHaveCount(1);
  await expect(secrets).toHaveCount(0);
  const html = await page.locator('body').innerHTML();
  expect([...names, ...aims].filter((secret) => html.includes(secret))).toEqual([]);
  await expectAccessible(page, 'curtain');

  await tap(button(page, 'I am Red: show my cards'));
  await expect(hand).toHaveText(held);
  await tap(button(page, 'Done'));
  if (await page.locator('[data-actor="0"]').count()) await tap(button(page, 'Pass'));
  await expect(button(page, 'I am Blue: show my cards')).toBeVisible();
  await expect(secrets).toHaveCount(0);

  await tap(button(page, 'Menu'));
  await tap(link(page, 'Front page'));
  await tap(link(page, 'Saved games'));
  await expect(page.getByText('Turn 1: Blue to move')).toBeVisible();
});

test('a payment can be moved from one region to another', async ({ page }) => {
  const game = await powersOn(page);
  await tap(button(page, 'Play a friend'));
  // Everybody passes until a player has had an income in each region, and enough of it to buy something.
  for (let screen; (screen = await game.nextScreen()) !== 'purchase';) {
    if (screen === 'regions' || screen === 'income') await game.move(screen);
    else {
      if (screen === 'units' || screen === 'money') await tap(curtain(page));
      await tap(button(page, 'Pass'));
    }
  }
  const mat = page
    .getByRole('region', { name: /^(Red|Blue), / })
    .nth(Number(await page.getByRole('main').getAttribute('data-actor')));
  const money = () =>
    mat
      .getByRole('button')
      .evaluateAll((regions) => regions.map(({ ariaLabel }) => Number(/money (\d+)/.exec(ariaLabel)[1])));
  const before = await money();
  await tap(usableCards(page).first());
  await tap(mat.getByRole('button').first());
  await tap(button(page, 'Change the payment'));
  await expectAccessible(page, 'payment');

  const shares = async () =>
    (await page.getByRole('dialog').getByRole('group').getByRole('status').allTextContents()).map(Number);
  const usual = await shares();
  await tap(button(page, 'One more').nth(usual.indexOf(0)));
  const chosen = await shares();
  expect(chosen[usual.indexOf(0)]).toBe(1);
  await tap(button(page, 'Done'));
  await tap(button(page, /^Buy for/));
  await expect(button(mat, /money \d+, /)).toHaveCount(1);
  expect(await money()).toEqual(before.map((amount, index) => amount - chosen[index]));
});
