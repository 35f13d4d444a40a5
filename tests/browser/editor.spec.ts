import { expect, test } from '@playwright/test';
import { partsIn } from '../../src/geometry/graph';
import { randomMap } from '../../src/geometry/generate/random-map';
import { makeKeptMap } from '../../src/storage/kept-map';
import { battlesOn, button, news, records, shelve } from './battles';
import { pickFile } from './files';
import { blob, handsOn, tap, through } from './hands';
import { tapQuickly } from './taps';

const HOME = makeKeptMap({ title: 'Home', map: randomMap(6, 1) });

/** Each kept map's title, with its number of countries. */
const kept = async (page) =>
  Object.fromEntries(
    (await records(page))
      .filter(({ kind }) => kind === 'map')
      .map(({ document }) => [document.title, document.map.countries.length]),
  );

async function editHome(page) {
  await page.goto('./#/maps');
  await tap(button(page, /^Home \d/));
  await tap(button(page, 'Edit'));
  return handsOn(page);
}

async function rubOut(page, hands, country) {
  await hands.tapAt(HOME.map.countries[country].centre);
  await expect(news(page)).toContainText('borders');
  await tap(button(page, 'Rub out'));
}

test('a map is drawn, cut up, corrected and named, and then played with its lane', async ({ page }) => {
  await page.goto('./#/maps');
  await tap(button(page, 'Draw a map'));
  const hands = await handsOn(page);
  await hands.draw(blob(600, 500, 350));
  await hands.draw(through([500, 100], [500, 900]));
  await expect(news(page)).toHaveText('B is cut from A.');
  await hands.draw(through([480, 480], [1020, 480]));
  await hands.draw(blob(1300, 500, 120));
  await expect(news(page)).toContainText('A sea lane joins');

  await tap(button(page, 'Merge'));
  await hands.draw(through([700, 350], [700, 650]));
  await expect(news(page)).toContainText('is now part of');
  await tap(button(page, 'Name'));
  await page.keyboard.type('Żabia\nWest\nIsle\n');
  await tap(button(page, 'Done'));

  await tap(button(page, 'Rename'));
  await page.keyboard.type('Pond\n');
  await expect.poll(() => kept(page)).toEqual({ Pond: 3 });
  await tap(button(page, 'Play on it'));
  const { map, state } = await (await battlesOn(page)).now();
  expect(map.countries.map(({ name }) => name)).toEqual(['Żabia', 'West', 'Isle']);
  expect(state.neighbours).toEqual([[1, 2], [0], [0]]);
});

test('a double tap rubs out one country, and a half-typed name outlives a reload', async ({ page }) => {
  await shelve(page, 'home', HOME);
  const hands = await editHome(page);
  await tap(button(page, 'Rub out'));
  // So near a border, the second tap would reach the neighbour.
  const [first, second] = HOME.map.borders[0].map((country) => HOME.map.countries[country]);
  const corner = first.polygons[0][0].find((point) =>
    second.polygons[0][0].map(String).includes(String(point)),
  );
  const [spot] = await hands.onScreen([corner]);
  await tapQuickly(page, [spot, spot], 120);
  await tap(page.getByRole('log').getByRole('button', { name: 'Draw' }));

  await page.getByRole('listbox', { name: 'Countries' }).selectOption({ index: 1 });
  await tap(button(page, 'Name'));
  await page.keyboard.type('Nor');
  const names = async () =>
    (await records(page))
      .find(({ id }) => id !== 'home')
      ?.document.map.countries.map(({ name }) => name ?? '');
  await expect.poll(names).toEqual(['Nor', '', '', '', '']);
  await page.reload();
  await expect(button(page, 'Home (2) 5 countries')).toBeVisible();
});

test('a kept map is replaced only when asked, and never over another tab’s work', async ({
  page,
  context,
}) => {
  await shelve(page, 'home', HOME);
  await rubOut(page, await editHome(page), 0);
  await page.reload();
  await expect(button(page, 'Home (2) 5 countries')).toBeVisible();

  await rubOut(page, await editHome(page), 1);
  const other = await context.newPage();
  const hands = await editHome(other);
  await rubOut(other, hands, 2);
  await rubOut(other, hands, 3);
  await other.keyboard.press('Escape');
  await tap(button(other, 'Replace it'));
  await expect(button(other, 'Done')).toHaveCount(0);
  await other.close();

  await tap(button(page, 'Done'));
  await tap(button(page, 'Replace it'));
  await expect(page.getByRole('alert')).toContainText('another tab');
  await tap(button(page, 'Keep as a copy'));
  expect(await kept(page)).toEqual({ Home: 4, 'Home (2)': 5, 'Home (3)': 5 });
});

test('by keyboard within the set-up, on a full disk: it is said, and the map is still used', async ({
  page,
}) => {
  await page.goto('./#/setup');
  await tap(button(page, 'Use a ready map'));
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (record) {
      if (record.kind === 'map') throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, record);
    };
  });
  await button(page, 'Draw a map').press('Enter');
  for (let country = 0; country < 5; country++) await button(page, 'Draw a country for me').press('Enter');
  await expect(page.getByRole('alert')).toContainText('no room');
  const list = page.getByRole('listbox', { name: 'Countries' });
  for (const key of ['a', 'Delete', 'Control+z', 'b', 'Delete']) await list.press(key);
  await button(page, 'Name').press('Enter');
  await page.keyboard.type('First\n');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await tap(button(page, 'Start'));
  const { map, state } = await (await battlesOn(page)).now();
  expect(map.countries.map(({ name }) => name ?? '')).toEqual(['First', '', '', '']);
  expect(partsIn(state.neighbours)).toBe(1);
});

test('edits of a file’s map are kept when the file is read another way', async ({ page }) => {
  const features = HOME.map.countries.map(({ polygons }, at) => ({
    type: 'Feature',
    properties: { name: `Land ${at}`, label: `Shire ${at}` },
    geometry: { type: 'MultiPolygon', coordinates: polygons },
  }));
  await page.goto('./#/maps');
  const content = JSON.stringify({ type: 'FeatureCollection', features });
  await pickFile(page, 'Open a map file', { name: 'shires.geojson', content });
  await tap(button(page, 'Edit'));
  const list = page.getByRole('listbox', { name: 'Countries' });
  for (const key of ['a', 'Delete', 'Escape']) await list.press(key);
  await expect(page.getByRole('heading', { name: 'shires · 5 countries' })).toBeVisible();
  await page.getByLabel('Names from').selectOption('label');
  await expect(page.getByRole('heading', { name: 'shires · 6 countries' })).toBeVisible();
  await expect(page.getByText('Your earlier one is under Maps, as “shires”.')).toBeVisible();
  expect(await kept(page)).toEqual({ shires: 5 });
});
