import { expect, test } from '@playwright/test';
import { upright } from '../../src/geometry/picture/resample';
import { jpegOf } from '../geometry/picture/jpeg';
import { shapeOf, simulated, STYLES } from '../geometry/picture/simulate';
import { battlesOn, button } from './battles';
import { pickFile } from './files';
import { tap } from './hands';

const { map, picture } = simulated(STYLES['pencil on plain paper'], 8, 1, 1000);
const sideways = () => jpegOf(upright(picture, 8), 6);

const paste = (target, bytes: Buffer) =>
  target.evaluate((element, base64) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(
      new File([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))], 'image.png'),
    );
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, bytes.toString('base64'));

async function expectGameOnMap(page) {
  await expect(page.getByText('The sheet was found and straightened.')).toBeVisible();
  await tap(button(page, 'Play on it'));
  const played = (await (await battlesOn(page)).now()).map;
  expect(shapeOf(played)).toEqual(shapeOf(map));
  const xs = played.countries.map(({ centre }) => centre[0]);
  expect(Math.max(...xs) - Math.min(...xs), 'it lies across the sheet').toBeGreaterThan(800);
}

test('a photograph with no map can be taken again, and becomes a map to play on', async ({ page }) => {
  await page.goto('./#/maps');
  const wall = { width: 99, height: 99, data: new Uint8ClampedArray(39_204).fill(255) };
  await pickFile(page, 'Photograph a map', { name: 'IMG_0001.jpg', content: await jpegOf(wall) });
  await expect(page.getByRole('alert')).toHaveText(/No map was found/);
  await pickFile(page, 'Take another photo', { name: 'IMG_0002.jpg', content: await sideways() });
  await expectGameOnMap(page);
});

test('a picture can be pasted, but not while typing, and needs no canvas in a worker', async ({ page }) => {
  await page.route('**/picture.worker*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `delete self.OffscreenCanvas;${await response.text()}` });
  });
  const bytes = await sideways();
  await page.goto('./#/setup');
  await paste(page.getByLabel('Name').first(), bytes);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await paste(page.locator('body'), bytes.subarray(0, 9000));
  await expect(page.getByRole('alert')).toHaveText(/damaged or cut short/);
  await page.goto('./');
  await paste(page.locator('main'), bytes);
  await expectGameOnMap(page);
});
