import { expect, test } from '@playwright/test';
import { makeLink } from '../../src/storage/link';
import { fixture } from '../storage/documents';
import { expectAccessible } from './axe';
import { battlesOn, button, link, news, shelve, startClassic } from './battles';
import { pickFile } from './files';
import { blob, tap } from './hands';

const message = (page) => page.getByRole('dialog', { name: 'No connection?' });
const countries = async (game) => (await game.now()).map.countries.length;

/** Cuts off the files that match, and gives a function that brings them back and tries again. */
async function withhold(page, files, answer = (route) => route.abort()) {
  const imported = [];
  await page.route(files, (route) => {
    if (route.request().resourceType() === 'script') imported.push(route.request().url());
    return answer(route);
  });
  return async () => {
    await expect(message(page)).toBeVisible();
    // Most browsers would remember such a failure for good, whatever this one does.
    expect(imported.filter((url) => !url.includes('.worker'))).toEqual([]);
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await tap(button(message(page), 'Try again'));
    await expect(message(page)).toBeHidden();
  };
}

test('once the front page has been read, a game, its menu and its computer need no network', async ({
  page,
}) => {
  const worker = page.waitForEvent('worker');
  await page.goto('./');
  await (await worker).evaluate(() => undefined);
  await page.waitForLoadState('networkidle');
  await page.context().setOffline(true);
  await tap(button(page, 'Play'));
  const game = await battlesOn(page);
  await game.drawCountry(blob(800, 500, 120));
  await tap(button(page, 'Menu'));
  await expect(link(page, 'Front page')).toBeVisible();
  await tap(button(page, 'Close'));
  await tap(button(page, 'Draw the rest for me'));
  await expect.poll(() => countries(game)).toBeGreaterThan(2);
});

test('a menu that does not come leaves the game as it was, and says so every time', async ({ page }) => {
  const restore = await withhold(page, '**/MenuDialogs-*');
  const game = await startClassic(page);
  await game.drawCountry(blob(700, 500, 120));
  await expect(message(page)).toBeHidden();
  await tap(button(page, 'Menu'));
  await tap(button(message(page), 'Try again'));
  await expect(page.getByRole('alert')).toContainText('did not load');
  await expectAccessible(page, 'a missing part');
  await page.keyboard.press('Escape');
  await game.drawCountry(blob(880, 500, 120));
  await tap(button(page, 'Menu'));
  await restore();
  await expect(link(page, 'Front page')).toBeVisible();
});

test('a computer that does not come is reported, and draws when it does', async ({ page }) => {
  await withhold(page, '**/brain.worker-*');
  const game = await startClassic(page);
  await game.drawCountry(blob(800, 500, 120));
  await tap(button(page, 'Draw the rest for me'));
  await expect(news(page).locator('.problem')).toBeVisible();
  await page.unrouteAll();
  await expect.poll(() => countries(game)).toBeGreaterThan(2);
});

const TEACHERS = 'Print worksheets';
for (const [what, files] of [
  ['its script', '**/TeachersPage-*.js'],
  ['every file that it shares', /assets\/(?!index-|TeachersPage-).*\.js$/],
  ['its style sheets', /assets\/(?!index-).*\.css$/],
  ['its words', '**/assets/en-*.js'],
])
  test(`a page that lacks ${what} can be tried again`, async ({ page }) => {
    const restore = await withhold(page, files);
    await page.goto('./');
    await tap(link(page, 'For teachers'));
    await restore();
    await expect(button(page, new RegExp(TEACHERS))).toBeVisible();
    await expect(page.locator('.presets')).toHaveCSS('display', 'grid');
  });

test('giving up on a page leads to the front page, and a file that has gone offers a reload', async ({
  page,
}) => {
  await withhold(page, '**/ShelfPage-*', (route) => route.fulfill({ status: 404 }));
  await page.goto('./#/shelf');
  await expect(button(message(page), 'Reload')).toBeVisible();
  await tap(button(message(page), 'Close'));
  await expect(button(page, 'Play')).toBeVisible();
});

test('a request that is never answered counts as failed', async ({ page }) => {
  await page.clock.install();
  const restore = await withhold(page, '**/RulesPage-*.js', () => undefined);
  await Promise.all([page.waitForRequest('**/RulesPage-*.js'), page.goto('./#/rules')]);
  await page.clock.fastForward('01:00');
  await restore();
  await expect(page.getByRole('heading', { name: 'How to play' })).toBeVisible();
});

test('a language that does not come leaves the old one, and can be chosen again', async ({ page }) => {
  const restore = await withhold(page, '**/assets/de-*.js');
  await page.goto('./');
  await page.getByLabel('Language').selectOption('de');
  await tap(button(message(page), 'Close'));
  await expect(page.getByLabel('Language')).toHaveValue('en');
  await page.getByLabel('Language').selectOption('de');
  await restore();
  await expect(button(page, 'Spielen')).toBeVisible();
});

test('what a dialog or a form needs can be tried again with nothing typed lost', async ({ page }) => {
  const restoreFont = await withhold(page, '**/Andika*');
  await page.goto('./#/teachers');
  await tap(button(page, new RegExp(TEACHERS)));
  const downloaded = page.waitForEvent('download');
  await tap(button(page, 'Download the PDF'));
  await restoreFont();
  await downloaded;

  const restoreReader = await withhold(page, '**/roster.worker-*');
  await page.goto('./#/class');
  await page.locator('.class-paste').fill('Ada\nBen\nCleo');
  await restoreReader();
  await expect(page.locator('.class-preview li')).toHaveCount(3);
});

test('a slow part says that it is loading', async ({ page }) => {
  const held = [];
  await page.route('**/RulesPage-*.js', (route) => void held.push(route));
  await page.goto('./#/rules');
  await expect(page.getByRole('status')).toHaveText('Loading…');
  await page.unrouteAll();
  await held[0].continue().catch(() => undefined);
  await expect(page.getByRole('heading', { name: 'How to play' })).toBeVisible();
  await expect(page.getByText('Loading…')).toBeHidden();
});

test('a card, a link or a file that was given up on is not left blank or waiting', async ({ page }) => {
  const powers = JSON.parse(fixture('powers-1.json'));
  const giveUp = () => tap(button(message(page), 'Close'));
  await shelve(page, 'powers', powers);
  await page.route(/assets\/(game-|import\.worker)/, (route) => route.abort());
  await page.goto(`./#/open/${makeLink(powers)}`);
  await giveUp();
  await expect(page.getByText('This did not load.')).toBeVisible();
  await page.goto('./#/shelf');
  await giveUp();
  await pickFile(page, 'Open a file', { name: 'a.geojson', content: '{}' });
  await giveUp();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.unrouteAll();
  await tap(button(page.getByRole('listitem'), 'Try again'));
  await expect(button(page, 'Delete')).toBeVisible();
});
