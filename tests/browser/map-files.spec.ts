import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import { fixture, svg, zipped } from '../geometry/import/made-files';
import { battlesOn, button } from './battles';
import { tap } from './hands';

const NAMES = ['Mazowsze', 'Łużyce', 'Śląsk'];
// prettier-ignore
const squareAt = (x) => [[[x, 0], [x + 2, 0], [x + 2, 2], [x, 2], [x, 0]]];
const MAP = JSON.stringify({
  type: 'FeatureCollection',
  features: NAMES.map((name, at) => ({
    type: 'Feature',
    properties: { name },
    geometry: { type: 'Polygon', coordinates: squareAt(2 * at) },
  })),
});

const pickFile = (page, name, file) =>
  page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name, mimeType: '', buffer: Buffer.from(file) });
const pick = (page, text) => pickFile(page, 'east.geojson', text);

test('the first PNG of a map has every letter and name of its picture', async ({ page }) => {
  await page.goto('./#/maps');
  await pick(page, MAP);
  await tap(button(page, 'More…'));
  const [download] = await Promise.all([page.waitForEvent('download'), tap(button(page, 'Save as PNG'))]);
  const png = (await readFile(await download.path())).toString('base64');
  const written = await page.locator('.map-deeds svg.picture').evaluate(async (picture, png) => {
    // Hidden writing has no measure.
    picture.parentElement.hidden = false;
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const view = picture.viewBox.baseVal;
    const toImage = new DOMMatrix().scale(image.width / view.width).translate(-view.x, -view.y);
    const hasInk = (text, at) => {
      const place = toImage.multiply(picture.getScreenCTM().inverse().multiply(text.getScreenCTM()));
      const { x, y, width, height } = text.getExtentOfChar(at);
      const corner = place.transformPoint({ x, y });
      const { data } = canvas.getImageData(corner.x, corner.y, width * place.a, height * place.d);
      return data.some((shade) => shade < 128);
    };
    return [...picture.querySelectorAll('text')].map((text) =>
      [...text.textContent].filter((_, at) => hasInk(text, at)).join(''),
    );
  }, png);
  expect(written).toEqual(NAMES.flatMap((name, at) => [name, 'ABC'[at]]));
});

test('a picture that is slow to come says so, and is saved once', async ({ page }) => {
  await page.goto('./#/maps');
  await pick(page, MAP);
  await tap(button(page, 'More…'));
  const [held, saved] = [[], []];
  page.on('download', (file) => saved.push(file.suggestedFilename()));
  await page.route('**/*.woff2', (route) =>
    route.request().resourceType() === 'fetch' ? void held.push(route) : route.continue(),
  );
  for (let taps = 0; taps < 3; taps++) await tap(button(page, 'Save as SVG'));
  await expect(page.getByText('Loading…')).toBeVisible();
  await page.unrouteAll();
  for (const route of held) await route.continue().catch(() => undefined);
  await expect(page.getByText('Loading…')).toBeHidden();
  await tap(button(page, 'Save as PNG'));
  await expect.poll(() => saved).toEqual(['east.svg', 'east.png']);
});

test('a map file that is opened within the set-up goes into it, and the names stay', async ({ page }) => {
  await page.goto('./#/setup');
  await page.getByLabel('Name').first().fill('Mira');
  await tap(button(page, 'Use a ready map'));
  await pick(page, MAP);
  await tap(button(page, 'Use this map'));
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await tap(button(page, 'Start'));
  const { match, map } = await (await battlesOn(page)).now();
  expect(match.setup.table.seats[0].name).toBe('Mira');
  expect(map.countries.map(({ name }) => name)).toEqual(NAMES);
});

test('a file with too many districts is grouped or cut down, and is read only once', async ({ page }) => {
  await page.goto('./#/maps');
  const workers = [];
  page.on('worker', (worker) => worker.url().includes('import.worker') && workers.push(worker));
  await pickFile(page, 'wards.zip', zipped({ 'wards.geojson': fixture('districts-with-state.geojson') }));
  await expect(page.getByRole('alert')).toContainText('210 countries');
  await workers[0].evaluate(() => void (Blob.prototype.arrayBuffer = undefined));
  await page.getByLabel('Group by').selectOption('state');
  await expect(page.getByRole('heading', { name: 'wards · 2 countries' })).toBeVisible();
  await page.getByLabel('Part of the map').selectOption({ label: 'South (105)' });
  await expect(page.getByRole('heading', { name: 'South · 105 countries' })).toBeVisible();
  expect(workers).toHaveLength(1);

  await workers[0].evaluate(() => void (self.postMessage = () => undefined));
  await page.getByLabel('Part of the map').selectOption({ label: 'North (105)' });
  await tap(button(page, 'Cancel'));
  await expect(page.getByLabel('Part of the map')).toHaveValue(/South/);
  await expect(page.getByText('Reading the map…')).toBeHidden();
});

test('KML, shapefiles and SVG open, whatever they are called', async ({ page }) => {
  await page.goto('./#/maps');
  const drawing = svg(
    '<rect id="Elm" width="50" height="50"/><rect id="Oak" x="50" width="50" height="50"/>',
  );
  for (const [file, name] of [
    [fixture('two-areas.kml'), 'Birch'],
    [fixture('shapefile.zip'), 'Cedar'],
    [drawing, 'Oak'],
  ]) {
    await pickFile(page, 'download', file);
    await expect(page.locator('.map-large')).toContainText(name);
  }
});

test.describe(() => {
  test.use({ locale: 'de' });

  test('a file that is cut off is explained in the page’s language alone', async ({ page }) => {
    await page.goto('./#/maps');
    await pick(page, MAP.slice(0, 90));
    await expect(page.getByRole('alert')).toHaveText(
      'Die Datei ist beschädigt oder unvollständig. Lade sie noch einmal herunter oder exportiere sie neu.',
    );
  });
});
