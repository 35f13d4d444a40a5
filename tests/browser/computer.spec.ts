import { expect, test } from '@playwright/test';
import { targetsOf } from '../../src/game/battles/attacks';
import { EXAMPLE_MAP } from '../../src/game/battles/example';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { freeCountries } from '../../src/game/battles/state';
import { plainSeats, tableOf } from '../../src/game/match/table';
import { randomMap } from '../../src/geometry/generate/random-map';
import { BLUE_WINS, workedExample } from '../game/games';
import { battlesOn, button, link, news, openGame, prompt } from './battles';
import { blob, tap } from './hands';

const EXAMPLE = onMap(classicSetup(), EXAMPLE_MAP);
const PLACED = workedExample().log;

const seated = (sides, levels) =>
  tableOf(plainSeats(sides).map((seat, at) => ({ ...seat, computer: levels[at] })));

test('the computer draws, places and fights against a person', async ({ page }) => {
  await page.goto('./');
  await tap(button(page, 'Play the computer'));
  await tap(button(page, 'Easy'));
  const game = await battlesOn(page);
  await game.draw(blob(800, 500, 120));
  expect((await game.after(2)).state.neighbours).toEqual([[1], [0]]);
  await tap(button(page, 'That’s enough'));
  await game.after(3);
  await game.tapCountry(0);
  await tap(button(page, 'all'));
  await tap(page.locator('.place'));
  await expect(page.locator('main')).toHaveAttribute('data-phase', /fight|count/);
  const { state } = await game.now();
  expect(freeCountries(state)).toEqual([]);
  expect(state.holdings[1].seat).toBe(1);
});

test('four computers in two teams finish a game by themselves', async ({ page }) => {
  const table = seated([0, 1, 0, 1], ['easy', 'fair', 'strong', 'master']);
  const game = await openGame(page, { ...classicSetup(), table, countries: 6 });
  await expect(page.locator('main')).toHaveAttribute('data-phase', 'count', { timeout: 60_000 });
  const { state } = await game.now();
  expect(state.holdings).toHaveLength(6);
  expect(state.sideOfSeat.flatMap((_, seat) => targetsOf(state, seat))).toEqual([]);
});

test('undo calls the computer off, and takes its reply back too', async ({ page }) => {
  const game = await openGame(page, {
    ...onMap(classicSetup(), randomMap(20, 1)),
    table: seated([0, 1], [undefined, 'master']),
  });
  const workerEnded = page
    .waitForEvent('worker')
    .then((worker) => new Promise((resolve) => worker.once('close', resolve)));
  await game.tapCountry(3);
  await game.type(9);
  await tap(page.locator('.place'));
  await tap(button(page, 'Undo'));
  await workerEnded;
  await game.after(0);
  await expect(prompt(page)).toContainText('Red: tap');
  await tap(button(page, 'Redo'));
  await game.after(2);
  await tap(button(page, 'Undo'));
  await game.after(0);
});

test('a hint gives its reason and sets up the move, and danger can be shown', async ({ page }) => {
  await openGame(page, EXAMPLE, PLACED);
  await tap(button(page, 'Hint'));
  await expect(news(page)).toHaveText('Take B first, or it will take C. With best play you win.');
  await expect(prompt(page)).toContainText('15 + 25 > 35');
  await tap(button(page, 'Menu'));
  await tap(page.getByLabel('Show countries in danger'));
  await expect.poll(() => page.evaluate(() => window.Konva.stages[0].find('.danger').length)).toBe(4);
});

test('with hints off there is no hint, no danger and no coach until the count', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('paper-battles', '{"showsDanger":true}'));
  const game = await openGame(page, { ...EXAMPLE, table: { ...EXAMPLE.table, hints: false } }, PLACED);
  await game.onScreen([]);
  await expect(button(page, 'Hint')).toHaveCount(0);
  expect(await page.evaluate(() => window.Konva.stages[0].find('.danger').length)).toBe(0);
  await page.goto('./#/review/game');
  await expect(button(page, 'Next move')).toBeVisible();
  await expect(page.locator('.coach')).toHaveCount(0);
  expect(page.workers()).toEqual([]);
});

test('the review marks the losing attack, and the game can go on from before it', async ({ page }) => {
  const game = await openGame(page, EXAMPLE, [...PLACED, ...BLUE_WINS]);
  await tap(link(page, 'Review'));
  await tap(button(page, /Turning point/).last());
  await expect(page.locator('.coach-words')).toHaveText(
    'Red slipped here. Better: “Take B first, or it will take C.” Exact: with best play, a win for Blue.',
  );
  await tap(button(page, 'Previous move'));
  await expect(page.locator('.coach-words')).toContainText('a win for Red');
  await tap(button(page, 'Play on from here'));
  await game.after(6);
  await game.attack(1);
  await page.goto('./#/battles/game');
  await expect(prompt(page)).toHaveText('Victory for Blue!');
});
