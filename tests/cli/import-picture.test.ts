import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { upright } from '../../src/geometry/picture/resample';
import { jpegOf } from '../geometry/picture/jpeg';
import { pngOf } from '../geometry/picture/png';
import { shapeOf, simulated, STYLES } from '../geometry/picture/simulate';
import { scratchFile, run, scratchFolder } from './command';

const { map, picture } = simulated(STYLES['pencil on plain paper'], 8, 1, 1000);
const png = pngOf(picture);
const jpeg = await jpegOf(picture);

/** Eight red pixels square. */
const CMYK = Buffer.from(
  '/9j/7gAOQWRvYmUAZAAAAAAC/9sAQwD/////////////////////////////////////////////////////////////////////' +
    '/////////////////9sAQwH/////////////////////////////////////////////////////////////////////////////' +
    '/////////8AAFAgACAAIBAEiAAIRAQMRAQQiAP/EABYAAQEBAAAAAAAAAAAAAAAAAAACA//EABQQAQAAAAAAAAAAAAAAAAAAAAD/' +
    'xAAVAQEBAAAAAAAAAAAAAAAAAAABA//EABQRAQAAAAAAAAAAAAAAAAAAAAD/2gAOBAEAAhEDEQQAAD8AoAptAH//2Q==',
  'base64',
);

async function imported(bytes: Buffer) {
  const { status, stdout, stderr } = await run(['import', scratchFile(bytes)]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

test('a picture is told by its content, and printed like any other map', async () => {
  const { countries, borders, seaLanes, notes } = await imported(png);
  const labels = countries.map(({ label }) => label);
  expect(countries.map(({ name }) => name)).toEqual([...'ABCDEFGH']);
  const pairs = borders.map((pair) => pair.map((label) => labels.indexOf(label)));
  expect(shapeOf({ countries, borders: pairs })).toEqual(shapeOf(map));
  expect({ seaLanes, notes }).toEqual({ seaLanes: [], notes: ['Found the page, and straightened it.'] });
});

test('a photograph that is stored on its side is read upright', async () => {
  const [plain, turned] = [await imported(jpeg), await imported(await jpegOf(upright(picture, 8), 6))];
  expect(plain.borders).toHaveLength(map.borders.length);
  expect(turned.borders).toEqual(plain.borders);
});

test('a worksheet takes its map from a picture', async () => {
  const out = join(scratchFolder(), 'sheet.pdf');
  expect((await run(['worksheet', '--map', scratchFile(jpeg), '--out', out])).status).toBe(0);
  expect(existsSync(out)).toBe(true);
});

test.each([
  [
    'a blank picture',
    pngOf({ width: 99, height: 99, data: new Uint8ClampedArray(39_204).fill(255) }),
    /no map/,
  ],
  ['half a JPEG', jpeg.subarray(0, jpeg.length >> 1), /damaged or cut short/],
  ['a JPEG with a piece missing', Buffer.concat([jpeg.subarray(0, 5000), jpeg.subarray(-5000)]), /damaged/],
  ['half a PNG', png.subarray(0, png.length >> 1), /damaged or cut short/],
  ['a PNG with wrong data', Buffer.from(png).fill(7, 100, 900), /damaged or cut short/],
  ['a huge picture', pngOf(picture, { width: 30_000, height: 20_000 }), /600 megapixels.* 100\b/],
  ['a JPEG in a printer’s colours', CMYK, /CMYK.*RGB/],
  ['HEIC', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), /HEIC.*JPEG or PNG/],
])('%s is refused in one line', async (_, bytes, cause) => {
  const { status, stdout, stderr } = await run(['import', scratchFile(bytes)]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(cause)]);
});
