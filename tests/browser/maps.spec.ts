import { expect, test } from '@playwright/test';
import { battlesOn, button, news, startClassic } from './battles';
import { downloaded, pickFile } from './files';
import { blob, tap } from './hands';

const square = (name, x) => ({
  type: 'Feature',
  properties: { name },
  // prettier-ignore
  geometry: { type: 'Polygon', coordinates: [[[x, 0], [x + 2, 0], [x + 2, 2], [x, 2], [x, 0]]] },
});
const ISLES = JSON.stringify({
  type: 'FeatureCollection',
  features: [square('<i>West</i>', 0), square('Middle', 2), square('Isle', 5)],
});

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

test('a dropped file that is no map changes nothing; the rest is drawn, kept and deleted', async ({
  page,
}) => {
  const game = await startClassic(page);
  await game.drawCountry(blob(700, 500, 120));
  const crowd = {
    type: 'FeatureCollection',
    features: Array.from({ length: 201 }, (_, x) => square(`${x}`, 1000 + 2 * x)),
  };
  for (const [text, cause] of [
    ['Dear log', /JSON/],
    ['{"type":"Point","coordinates":[1,2]}', /no areas/],
    [JSON.stringify(crowd), /201.*200/],
  ]) {
    await drop(page, 'map.json', text);
    await expect(page.getByRole('alert')).toHaveText(cause);
    await tap(button(page, 'Close'));
  }

  await tap(button(page, 'Draw the rest for me'));
  expect((await game.after(20)).state.phase).toBe('occupy');
  await tap(button(page, 'Menu'));
  await tap(button(page, 'Keep or export this map'));
  await tap(button(page, 'Keep in your maps'));
  await page.getByRole('textbox', { name: 'Name of the map' }).fill('Home');
  await tap(button(page, 'Save the name'));
  await expect(page.getByRole('dialog')).toContainText('Kept.');
  await page.goto('./#/maps');
  await page.reload();
  await tap(button(page, /Home 20 countries/));
  await tap(button(page, 'More…'));
  await tap(button(page, 'Delete'));
  await tap(button(page, 'Delete').last());
  await expect(button(page, /Home/)).toHaveCount(0);
});

test('a picked file becomes a map that exports as SVG and PNG, and takes a drawn sea lane', async ({
  page,
}) => {
  await page.goto('./#/maps');
  await pickFile(page, 'Open a map file', { name: 'isles.geojson', content: ISLES });
  await expect(page.getByRole('dialog')).toContainText('isles · 3 countries');
  await tap(button(page, 'More…'));
  const svg = String((await downloaded(page, 'Save as SVG')).content);
  expect(svg).toContain('&lt;i&gt;West&lt;/i&gt;');
  expect(svg).toContain('@font-face');
  const { content: png } = await downloaded(page, 'Save as PNG');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 3000]);

  await tap(button(page, 'Play on it'));
  const game = await battlesOn(page);
  const { map, state } = await game.now();
  expect(state.neighbours).toEqual([[1], [0, 2], [1]]);
  await tap(button(page, 'Menu'));
  await tap(button(page, 'Draw a sea lane'));
  const joined = await game.drawCountry([map.countries[0].centre, [800, 300], map.countries[2].centre]);
  expect(joined.state.neighbours[0]).toEqual([1, 2]);
  await expect(news(page)).toContainText('A sea lane joins <i>West</i> (A) and Isle (C).');
});
