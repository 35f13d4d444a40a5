import { expect, test } from '@playwright/test';
import { changedMap } from '../../src/geometry/changes';
import { randomMap } from '../../src/geometry/generate/random-map';
import { makeKeptMap } from '../../src/storage/kept-map';
import { button, news, shelve } from './battles';
import { handsOn, tap } from './hands';
import { sitAt } from './live';

/** Too large for a QR code, with no A among its letters, and with a named country that only a lane leads to. */
const MAP = [
  { type: 'rub-out', country: 0 },
  { type: 'name', country: 0, name: 'Isle' },
  { type: 'name', country: 5, name: 'Port' },
  { type: 'lane', between: [0, 5] },
].reduce(changedMap, randomMap(24, 1));
const ISLES = { ...MAP, borders: MAP.borders.filter((pair) => !pair.includes(0)) };

async function chooseIsles(page, route, ...before) {
  await shelve(page, 'isles', makeKeptMap({ title: 'Isles', map: ISLES }));
  await page.goto(`./#/${route}`);
  for (const words of before) await tap(page.getByText(words));
  await tap(button(page, /Use a ready map|Another map/));
  await tap(button(page, /^Isles/));
}

async function expectIsles(page) {
  await (await handsOn(page)).tapAt(ISLES.countries[0].centre);
  await expect(news(page)).toHaveText('Isle (B) borders Port (G).');
}

test('a kept map reaches the tablets of a lesson whole, live and by link', async ({ page, browser }) => {
  await chooseIsles(page, 'teachers', 'Map, undo and house rules');
  await tap(button(page, 'Show the code'));
  const code = await page.getByRole('img', { name: /^The code/ }).textContent();
  const tablet = await (await browser.newContext()).newPage();
  await sitAt(tablet, code, 1);
  await expectIsles(tablet);

  await tap(button(page, /Use QR codes/));
  await expect(page.getByRole('dialog')).toContainText('too detailed for a QR code');
  await tablet.goto(await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue());
  await tap(button(tablet, 'Table 2'));
  await expectIsles(tablet);
});

test('a kept map is played in a room with its lanes, and the set-up warns if they are off', async ({
  page,
  browser,
}) => {
  await chooseIsles(page, 'setup', 'House rules');
  const lanes = page.getByRole('checkbox', { name: /sea lanes/i });
  await lanes.press('Space');
  await expect(page.getByRole('alert')).toContainText('falls into parts');
  await lanes.press('Space');
  await tap(button(page, 'Invite'));
  const code = await page.getByRole('img', { name: /^The code/ }).textContent();
  const guest = await (await browser.newContext()).newPage();
  await guest.goto(`./#/room/${code}`);
  await tap(button(guest, 'Sit here'));
  await expectIsles(page);
});
