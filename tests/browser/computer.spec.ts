import { expect, test } from '@playwright/test';
import { EXAMPLE_MAP } from '../../src/game/battles/example';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { BLUE_WINS, COUNT_NOW, occupy, workedExample } from '../game/games';
import { expectAccessible } from './axe';
import { battlesOn, button, link, news, openGame, prompt, records } from './battles';
import { blob, tap } from './hands';

const EXAMPLE = onMap(classicSetup(), EXAMPLE_MAP);
const PLACED = workedExample().log;

test('the computer is chosen on the front page, and answers a country with its own', async ({ page }) => {
  await page.goto('./');
  await tap(button(page, 'Play the computer'));
  await tap(button(page, 'Easy: Go first'));
  const game = await battlesOn(page);
  await game.draw(blob(800, 500, 120));
  expect((await game.after(2)).state.neighbours).toEqual([[1], [0]]);
  await tap(button(page, 'Undo'));
  await game.after(0);
});

test('a hint gives its reason and sets up the move, and danger, borders and a list can be shown', async ({
  page,
}) => {
  await openGame(page, { ...EXAMPLE, table: { ...EXAMPLE.table, clock: 120 } }, PLACED);
  await tap(button(page, 'Hint'));
  await expect(news(page)).toHaveText('Take B first, or it will take C. With best play you win.');
  await expect(prompt(page)).toContainText('15 + 25 > 35');
  const drawn = (name) => page.evaluate((name) => window.Konva.stages[0].find(name).length, name);
  expect([await drawn('.danger'), await drawn('.graph')]).toEqual([0, 0]);
  await tap(button(page, 'Menu'));
  await tap(page.getByLabel('Show countries in danger'));
  await expect.poll(() => drawn('.danger')).toBe(4);
  await tap(page.getByLabel('Show who borders whom'));
  await expect.poll(() => drawn('.graph')).toBe(1);
  await tap(page.getByLabel('Show a list'));
  await expectAccessible(page, 'menu');
  await tap(button(page, 'Close'));
  await expectAccessible(page, 'fight');
  await tap(button(page, 'Undo'));
  await button(page, 'all').waitFor();
  await expectAccessible(page, 'occupy');
});

test('with hints and undo off there is no hint, no danger, no coach and no way back', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('paper-battles', '{"showsDanger":true}'));
  const game = await openGame(
    page,
    { ...EXAMPLE, table: { ...EXAMPLE.table, hints: false, undo: 'off' } },
    PLACED,
  );
  await game.onScreen([]);
  await expect(button(page, /^(Hint|Undo)$/)).toHaveCount(0);
  expect(await page.evaluate(() => window.Konva.stages[0].find('.danger').length)).toBe(0);
  await page.goto('./#/review/game');
  await expect(button(page, 'Previous move')).toBeVisible();
  await expect(page.getByRole('status')).toHaveCount(0);
});

test('the review opens on the result, compares two moves, and plays on from before the mistake', async ({
  page,
}) => {
  const game = await openGame(page, EXAMPLE, [...PLACED, ...BLUE_WINS]);
  await link(page, 'Review').waitFor();
  await expectAccessible(page, 'count');
  await tap(link(page, 'Review'));
  await expect(page.getByRole('status')).toContainText(/Victory for Blue! Turning points: \d/);
  await page.getByRole('slider').fill('6');
  await expect(page.getByRole('status').locator('.outcome')).toHaveText([
    '✗ Played: taking E. After that: with best play, a loss for Red.',
    '✓ Better: taking B. After that: with best play, a win for Red.',
  ]);
  await expectAccessible(page, 'review');
  await expect.poll(() => page.evaluate(() => history.state?.reviewed[0])).toBe(6);
  await page.reload();
  await expect(page.getByRole('slider')).toHaveValue('6');
  await tap(button(page, 'Play on from here'));
  await game.after(6);
  await game.attack(1);
  await page.goto('./#/battles/game');
  await expect(page.getByRole('main')).toContainText('Victory for Blue!');
});

test('a mistake is tried again until a good move is found, and the saved game stays as it was', async ({
  page,
}) => {
  const game = await openGame(page, EXAMPLE, [...PLACED, ...BLUE_WINS]);
  await tap(link(page, 'Review'));
  await button(page, 'Learn from your mistakes').waitFor();
  const saved = await records(page);
  await page.getByRole('slider').fill('6');
  await tap(button(page, 'Try it again'));
  const note = page.getByRole('status');
  const tryOn = async (country) => {
    await game.tapAt(EXAMPLE_MAP.countries[country].centre);
    await tap(button(page, 'Attack!'));
  };
  await expect(note).toContainText('Find a better move');
  await expect(button(page, /^(Hint|Undo)$/)).toHaveCount(0);
  await tryOn(4);
  await expect(note).toContainText('a loss for Red. The reply: taking C. Try another.');
  await expectAccessible(page, 'retry');
  await tryOn(1);
  await expect(note).toContainText('Well found: taking B! After that: with best play, a win for Red.');
  await tap(button(page, 'Back to the review'));
  await tap(button(page, 'Try it again'));
  await tap(button(page, 'Answer'));
  await expect(news(page)).toHaveText('Take B first, or it will take C.');
  expect(await records(page)).toEqual(saved);
});

test('three sides get a graph and their mistakes, with room for the map on a small phone', async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  const log = [...[...'ABCDEF'].map((country) => occupy(country, 1)), COUNT_NOW];
  await openGame(page, onMap(classicSetup([0, 1, 2]), EXAMPLE_MAP), log);
  await tap(link(page, 'Review'));
  await tap(button(page, 'Learn from your mistakes'));
  const note = page.getByRole('status');
  await expect(note).toContainText(/Played: 1 in .* Find a better move \(1 of/);
  expect((await page.locator('.hud-frame').boundingBox()).height).toBeGreaterThan(200);
  await tap(button(page, 'Skip'));
  await expect(note).toContainText('(2 of');
  await tap(button(page, 'Back'));
  await expect(page.locator('.chances svg > g').first().locator('rect')).toHaveCount(3);
  await tap(button(page, 'Learn from your mistakes'));
  await expect(note).toContainText('(2 of');
});
