import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { classicSetup, onMap } from '../../src/game/battles/setup';
import { randomMap } from '../../src/geometry/generate/random-map';
import { MAX_FILE_BYTES } from '../../src/storage/file';
import { makeLink, MAX_LINK_LENGTH } from '../../src/storage/link';
import { GAME, LINK, MAP } from '../storage/documents';
import { expectAccessible } from './axe';
import { battlesOn, button, enterKey, link, openGame, prompt, records, shelve } from './battles';
import { downloaded, pickFile } from './files';
import { tap } from './hands';

const SETUP = onMap(classicSetup(), randomMap(6, 1));
const cards = (page) => page.getByRole('listitem').filter({ has: page.getByRole('heading') });
const textOf = async (page, label) => String((await downloaded(page, label)).content);

test('a game is renamed, exported, deleted and brought back, beside one that is spoilt', async ({ page }) => {
  const spoilt = { ...GAME, log: 7 };
  await shelve(page, 'spoilt', spoilt);
  await shelve(page, 'game', GAME);
  await tap(link(page, 'Saved games'));
  await expect(cards(page)).toContainText(['Red to attack', 'cannot be read']);
  expect(JSON.parse(await textOf(page, 'Download what was stored'))).toEqual(spoilt);

  const title = '<b>$t(help) {{name}}</b>';
  await button(page, 'Rename').press('Enter');
  await page.getByRole('textbox').fill(title);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: title })).toBeVisible();
  await tap(button(page, 'Share'));
  await expect(page.getByRole('dialog')).toContainText(title);
  await expect(page.getByRole('dialog')).toContainText('only on this device');
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await tap(button(page, 'Copy'));
  await expect(page.getByRole('dialog')).toContainText('The link is copied');
  await expectAccessible(page, 'sharing');
  const file = await textOf(page, 'Save as a file');
  expect(JSON.parse(file)).toEqual({ ...GAME, title });
  await page.keyboard.press('Escape');

  await tap(button(page, 'Delete').first());
  await expect(cards(page)).toHaveCount(1);
  await expectAccessible(page, 'the shelf');
  await page.keyboard.press('Enter');
  await expect(cards(page)).toContainText([title, 'cannot be read']);
  await pickFile(page, 'Open a file', { name: 'a.json', content: Buffer.from('\ufeff' + file, 'utf16le') });
  await tap(button(page, 'Open this game'));
  await expect(prompt(page)).toContainText('Red');
});

test('a link opens once however often it is followed, and a bad link or file changes nothing', async ({
  page,
}) => {
  for (let visit = 0; visit < 2; visit++) {
    await page.goto(`./#/open/${LINK}`);
    await expect(prompt(page)).toContainText('Red');
  }
  await page.goto(`./#/open/${makeLink(MAP)}`);
  await expect(page.getByRole('dialog')).toContainText('Four isles');
  const before = await records(page);
  expect(before.map(({ document }) => document)).toEqual([GAME]);

  const [newer, edited, text] = [
    { ...GAME, version: 2 },
    { ...GAME, log: GAME.log.slice(1) },
    JSON.stringify(GAME),
  ];
  const cases = [
    ['cut short', LINK.slice(0, 900), text.slice(0, 900)],
    ['edited or damaged', makeLink(edited), JSON.stringify(edited)],
    ['far larger', LINK.padEnd(MAX_LINK_LENGTH + 1, 'a'), null],
    ['newer version', makeLink(newer), JSON.stringify(newer)],
  ];
  for (const [message, payload] of cases) {
    await page.goto(`./#/open/${payload}`);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await page.goto('./#/shelf');
  for (const [message, , content] of cases) {
    const path = test.info().outputPath('sent.json');
    writeFileSync(path, content ?? text.padEnd(MAX_FILE_BYTES + 1));
    await pickFile(page, 'Open a file', path);
    await expect(page.getByRole('alert')).toContainText(message);
    await tap(button(page, 'Close'));
  }
  expect(await records(page)).toEqual(before);
});

test('a tab closed in mid-move loses only that move, and two tabs lose nothing', async ({
  page,
  context,
}) => {
  const first = await openGame(page, SETUP);
  await first.place(0, 7);
  await first.tapCountry(1);
  await first.type(3);
  await page.close();

  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) {
    await tab.goto('./#/battles/game');
    await expect(prompt(tab)).toContainText('Blue');
  }
  await (await battlesOn(tabs[0])).place(1, 8);
  const late = await battlesOn(tabs[1]);
  await late.tapCountry(2);
  await late.type(9);
  await tap(enterKey(tabs[1]));
  await expect(tabs[1].getByRole('alert')).toContainText('another tab');
  await late.place(3, 1);
  await expect(tabs[1].getByRole('alert')).toContainText('another tab');
  const armies = (await records(tabs[0])).map(({ document }) =>
    document.log.map((move) => move.armies).join(),
  );
  expect(armies.sort()).toEqual(['7,8', '7,9,1']);
});

test('a full store says so, offers the file, and catches up when there is room', async ({ page }) => {
  await shelve(page, 'other', GAME);
  const game = await openGame(page, SETUP);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => void (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  const place = async (country) => {
    await game.tapCountry(country);
    await game.type(5);
    await tap(enterKey(page));
  };
  await place(0);
  await expect(page.getByRole('alert')).toContainText('no room left');
  expect(JSON.parse(await textOf(page, 'Save as a file')).log).toHaveLength(1);
  await page.evaluate(() => window.makeRoom());
  await place(1);
  await game.after(2);
  await expect(page.getByRole('alert')).toBeHidden();
  expect((await records(page)).find(({ id }) => id === 'other').document).toEqual(GAME);
});

test('with a forbidden store a link still opens, and its game stays within reach', async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('No', 'SecurityError');
    };
  });
  await page.goto(`./#/open/${LINK}`);
  await expect(page.getByRole('alert')).toContainText('does not let the game be saved');
  await page.goto('./#/shelf');
  await expect(page.getByRole('alert')).toContainText('does not allow saved games');
  await expect(cards(page)).toContainText(['Not saved']);
  await tap(link(page, GAME.title));
  await expect(prompt(page)).toContainText('Red');
});
