import { expect, test } from '@playwright/test';
import { expectAccessible } from './axe';
import { button, link, records } from './battles';
import { tap } from './hands';
import { powersOn } from './powers';

test('a whole game against the computer is played by touch, and the match goes on', async ({ page }) => {
  const game = await powersOn(page);
  await expectAccessible(page, 'set-up');
  await tap(button(page, 'Play the computer'));
  await expect(page.locator('.pw-guide')).toContainText('secret goals');

  const seen = new Set<string>();
  for (let screen; (screen = await game.nextScreen()) !== 'over';) {
    if (!seen.has(screen)) await expectAccessible(page, screen);
    seen.add(screen);
    if (screen === 'report') {
      for (const sum of await page.locator('.pw-sum').all()) {
        const numbers = (await sum.locator('b').allTextContents()).map((text) => +text.replace('−', '-'));
        expect(numbers.pop()).toBe(numbers.reduce((total, term) => total + term, 0));
      }
    }
    await game.move(screen);
  }
  expect([...seen]).toEqual(expect.arrayContaining(['regions', 'income', 'units', 'purchase', 'report']));

  await expect(page.locator('.pw-question')).toHaveText(/wins!|share the win!/);
  await expect(page.locator('.pw-goals li')).toHaveCount(6);
  await expectAccessible(page, 'end');
  const met = [];
  for (const score of await page.locator('.pw-score').all())
    met.push(await score.getByRole('img', { name: 'Met' }).count());
  await expect(page.locator('.pw-score b')).toHaveText(met.map(String));

  await tap(button(page, 'Next game'));
  expect(await game.nextScreen()).toBe('regions');
  await expect(page.locator('.pw-log')).toContainText('Blue settles in');
  await expect(page.locator('.pw-guide')).toBeEmpty();
  await expect(page.locator('.pw-curtain')).toHaveCount(0);
  await expect.poll(async () => JSON.stringify(await records(page))).toContain(`"points":[${met}]`);
});

test('on a shared phone a game resumes after a reload with the curtain down', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const game = await powersOn(page);
  const secrets = page.locator('.pw-goals, .pw-cards:not(.supply), .pw-piece.down');
  await game.dealToFriends(async (name) => {
    await expect(page.locator('.pw-question')).toHaveText(`${name}: choose three regions`);
    await expect(secrets).toHaveCount(0);
  });

  const hand = page.getByRole('group', { name: 'My hand' }).getByRole('button');
  await expect(hand).toHaveCount(7);
  const names = await hand.locator('.card-name').allTextContents();
  const goals = await page.locator('.pw-goals li > :first-child').allTextContents();
  await game.move('units');
  // Red has a second unit to play, so the curtain stays up.
  await expect(page.locator('.pw-piece.down')).toHaveCount(1);
  await expect(hand).toHaveCount(6);
  await expectAccessible(page, 'hand');
  const held = await hand.allTextContents();

  await expect.poll(async () => JSON.stringify(await records(page))).toContain('"place"');
  await page.reload();
  await expect(page.locator('.pw-question')).toHaveText('Red: take the device and lift the curtain');
  await expect(page.locator('.pw-piece.back')).toHaveCount(1);
  await expect(secrets).toHaveCount(0);
  const html = await page.locator('body').innerHTML();
  expect([...names, ...goals].filter((secret) => html.includes(secret))).toEqual([]);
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
      if (await page.locator('.pw-curtain .solid').count()) await tap(page.locator('.pw-curtain .solid'));
      await tap(button(page, 'Pass'));
    }
  }
  const mat = page.locator('.pw-mat').nth(Number(await page.locator('main').getAttribute('data-actor')));
  const money = async () => (await mat.locator('.pw-money').allTextContents()).map(Number);
  const before = await money();
  await tap(page.locator('.pw-held.playable').first());
  await tap(mat.getByRole('button').first());
  await tap(button(page, 'Change the payment'));
  await expectAccessible(page, 'payment');

  const shares = async () => (await page.locator('output').allTextContents()).map(Number);
  const usual = await shares();
  await tap(button(page, 'One more').nth(usual.indexOf(0)));
  const chosen = await shares();
  expect(chosen[usual.indexOf(0)]).toBe(1);
  await tap(button(page, 'Done'));
  await tap(button(page, /^Buy for/));
  await expect(mat.locator('.pw-piece')).toHaveCount(1);
  expect(await money()).toEqual(before.map((amount, index) => amount - chosen[index]));
});
