import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { groundFor } from '../../src/cli/input/ground';
import { readPdf } from '../print/read-pdf';
import { ROOT, run, scratchFile, scratchFolder, square } from './command';

async function pagesFor(args, input = '', command = undefined) {
  const out = join(scratchFolder(), 'sheet.pdf');
  expect(await run(['worksheet', '--out', out, ...args], input, command)).toMatchObject({
    status: 0,
    stdout: '',
  });
  return readPdf(readFileSync(out));
}

const fixture = (name) => join(ROOT, 'tests/storage/fixtures', name);
const place = (name, x) => ({
  type: 'Feature',
  properties: { name },
  geometry: { type: 'Polygon', coordinates: [square(x, 0, 2)] },
});
const GEOJSON = JSON.stringify({
  type: 'FeatureCollection',
  features: [place('Śląsk', 0), place('Урал', 2)],
});

test('a copy of the command, far from any node_modules, prints a gallery map by its spoken name', async () => {
  const copy = scratchFolder();
  cpSync(join(ROOT, 'dist/cli'), copy, { recursive: true });
  writeFileSync(join(copy, 'package.json'), '{"type":"module"}');
  const args = [
    '--map',
    'South AMERICA',
    '--paper',
    'letter',
    '--language',
    'pl',
    '--gentle',
    '--armies',
    '37',
  ];
  const pages = await pagesFor([...args, '--puzzles', '2-3,5'], '', join(copy, 'main.js'));
  expect(pages[0].text).toContain('Ameryka Południowa');
  expect(pages[0].width).toBeCloseTo(215.9, 1);
  expect(pages.at(-2).text).toContain('Żetony każdego gracza: 37.');
});

const mapIn = async (file) => (await groundFor(file, 12, 1)).map;

test('GeoJSON is printed, and what import makes of it gives the same countries', async () => {
  expect((await pagesFor(['--map', '-', '--puzzles', 'none'], GEOJSON))[0].text).toContain('A Śląsk B Урал');
  const { stdout } = await run(['import', '-'], GEOJSON);
  const [direct, imported] = await Promise.all([GEOJSON, stdout].map(scratchFile).map(mapIn));
  expect(imported.countries).toMatchObject(
    direct.countries.map(({ name, polygons }) => ({ name, polygons })),
  );
});

test.each(['map-1.json', 'game-1.json'])('%s is a map to print', async (name) => {
  expect((await mapIn(fixture(name))).countries.length).toBeGreaterThan(1);
});

test.each([
  [['--map', 'atlantis'], 1, /no such file or map.*south-america.*ladder/],
  [['--map', '-'], 1, /damaged at countries\.0\.polygons/],
  [['--puzzles', '1-999'], 2, /--puzzles 1-999.*from 1 to/],
  [['--paper', 'a3'], 2, /a4, letter/],
])('%j is refused, and spoils nothing', async (args, status, message) => {
  const out = scratchFile('earlier');
  const outcome = await run(['worksheet', '--out', out, ...args], '{"countries":[{"label":"A"}]}');
  expect(outcome).toMatchObject({ status, stderr: expect.stringMatching(message) });
  expect(readFileSync(out, 'utf8')).toBe('earlier');
});

test('a path that cannot be written leaves no file', async () => {
  const folder = scratchFolder();
  const outcome = await run([
    'worksheet',
    '--map',
    'blank',
    '--puzzles',
    'none',
    '--out',
    join(folder, 'no/a.pdf'),
  ]);
  expect(outcome).toMatchObject({ status: 1, stderr: expect.stringContaining('its folder does not exist') });
  expect(readdirSync(folder)).toEqual([]);
});
