import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { EXAMPLE_MAP } from '../../src/game/battles/example';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { BATTLES } from '../../src/host/battles/definition';
import { makeSave } from '../../src/storage/save';
import { COUNT_NOW, occupy } from '../game/games';
import { battlesOn, button, link, openGame, prompt, records, shelve } from './battles';
import { duel } from './layout/battles';

const SETUP = { ...onMap(classicSetup(), EXAMPLE_MAP), mapName: 'Six counties' };
const games = async (page) => (await records(page)).filter(({ kind }) => kind === 'battles');

/** A device whose share sheet takes anything. `send` gives what was handed to it. */
async function withShareSheet(page) {
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  return async () => {
    await page.evaluate(() => (window.shared = null));
    await button(page, 'Send your move').last().tap();
    return (await page.waitForFunction(() => window.shared)).jsonValue();
  };
}

test('a game by post stays one game on each device, and each plays its own seat', async ({
  page,
  browser,
}) => {
  const other = await (await browser.newContext({ viewport: { width: 390, height: 760 } })).newPage();
  const [sendRed, sendBlue] = [await withShareSheet(page), await withShareSheet(other)];
  const [red, blue] = [await openGame(page, SETUP), await battlesOn(other)];
  await red.place(0, 15);
  await button(page, 'Menu').tap();
  const first = await sendRed();
  expect(first.title).toBe('Six counties, move 1');
  await expect(prompt(page)).toContainText('playing on another device');
  await expect(button(page, '1')).toBeDisabled();

  await other.goto(first.url);
  await expect(other.getByText('You play Blue. Red put 15 armies in A.')).toBeVisible();
  await expect(button(other, 'Undo')).toBeDisabled();
  await blue.place(1, 35);
  await page.goto((await sendBlue()).url);
  await expect(page.getByText('You play Red. Blue put 35 armies in B.')).toBeVisible();
  await red.place(2, 25);

  // This one is pasted, as into an app on the home screen.
  await other.goto('./#/shelf');
  await button(other, 'Paste a link').tap();
  await other.getByRole('textbox').fill(`Your move! ${(await sendRed()).url} Love, Red`);
  await button(other, 'Open').tap();
  await expect(other.getByText('You play Blue. Red put 25 armies in C.')).toBeVisible();

  await other.goto(first.url);
  await expect(other.getByText('That was an old copy, from move 1.')).toBeVisible();
  expect((await blue.now()).match.log).toHaveLength(3);
  expect([(await games(page)).length, (await games(other)).length]).toEqual([1, 1]);
  await other.goto('./#/shelf');
  await expect(link(other, /Six counties.*move 3/)).toBeVisible();
});

test('a rematch by post that both ends begin is one game', async ({ page, browser }) => {
  const other = await (await browser.newContext()).newPage();
  const sendBlue = await withShareSheet(other);
  const match = duel([occupy('A', 6), COUNT_NOW]);
  for (const [seat, device] of [page, other].entries()) {
    await shelve(device, 'game', makeSave(BATTLES, { title: '', match, uid: 'posted', postSeats: [seat] }));
    await device.goto('./#/battles/game');
    await button(device, 'Rematch').tap();
    await expect(button(device, 'Rematch')).toBeHidden();
  }
  await (await battlesOn(other)).place(0, 9);
  await page.goto((await sendBlue()).url);
  await expect(page.getByText(/You play .* put 9 armies in A/)).toBeVisible();
  await (await battlesOn(page)).after(1);
  expect(await games(page)).toHaveLength(2);
});

test('a move that is followed at once by a reload is not lost', async ({ page }) => {
  const game = await openGame(page, SETUP);
  await game.tapCountry(0);
  await game.type(7);
  await button(page, 'Place 7 in A').evaluate((place) => {
    // A transaction that never ends holds up the move's own, as a slow disk would.
    indexedDB.open('paper-battles').onsuccess = ({ target: { result: database } }) => {
      const store = database.transaction('shelf', 'readwrite').objectStore('shelf');
      const spin = () => (store.count().onsuccess = spin);
      spin();
      place.click();
    };
  });
  await expect(prompt(page)).toContainText('Blue');
  await page.reload();
  await expect(page.getByText('Red put 7 armies in A.')).toBeVisible();
  await game.after(1);
});

test('only an untouched sheet makes way, a deleted game comes back, and all of it moves in one file', async ({
  page,
  browser,
}) => {
  await page.goto('./#/setup');
  await page.getByRole('textbox', { name: 'Name' }).first().fill('Ada');
  await button(page, 'Start').tap();
  for (let plays = 0; plays < 2; plays++) {
    await expect(prompt(page)).toBeVisible();
    await page.goto('./');
    await button(page, 'Classic game').tap();
  }
  await expect(prompt(page)).toBeVisible();
  await page.goto('./#/shelf');
  await expect(button(page, 'Delete')).toHaveCount(2);
  await expect(page.getByText('This browser may erase what is saved here')).toBeVisible();

  await button(page, 'Delete').last().tap();
  await expect(link(page, /Ada/)).toHaveCount(0);
  await page.reload();
  await page.getByText('Deleted lately (1)').tap();
  await button(page, 'Bring back').tap();
  await expect(page.getByRole('status')).toContainText('is back among your games');
  await expect(link(page, /Ada/)).toBeVisible();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save everything').tap(),
  ]);
  const other = await (await browser.newContext()).newPage();
  await other.goto('./#/shelf');
  const buffer = readFileSync(await download.path());
  await other
    .locator('input[type=file]:not([capture])')
    .setInputFiles({ name: 'all.json', mimeType: 'application/json', buffer });
  await expect(other.getByRole('dialog')).toContainText('Games: 2. Maps: 0. Classes: 0.');
  await button(other, 'Restore').tap();
  await expect(other.getByRole('dialog')).toContainText('Added: 2');
  await other.keyboard.press('Escape');
  await expect(link(other, /Ada/)).toBeVisible();
});
