/**
 * Processor time and peak memory of the built `import` command on large and on hostile files, against a process that
 * only parses the same map as GeoJSON. Usage: npm run build && npx tsx bench/import-files.ts [PART OF A NAME]
 */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { dbf, kml, kmlPolygon, placemark, shp, svg, zipped } from '../tests/geometry/import/made-files';
import { area, box, collection } from '../tests/geometry/import/support';
import { SWOLLEN, times } from '../tests/geometry/import/swollen-files';

const COMMAND = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const REPORT = `data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.resourceUsage())))`;
const file = join(mkdtempSync(join(tmpdir(), 'import-files-')), 'map');

/** Twenty strips whose wavy borders have this many points in all. */
function strips(points: number): number[][][] {
  const steps = points / 40;
  const border = (at: number) =>
    times(steps, (step) =>
      [at + Math.sin((step * 90) / steps + at) / 4, 40 + (10 * step) / steps].map((n) => +n.toFixed(7)),
    );
  return times(20, (at) => [...border(at), ...border(at + 1).reverse(), border(at)[0]!]);
}

const geoJson = (rings: number[][][]) =>
  JSON.stringify({ ...collection(), features: rings.map((ring, at) => area(`Strip ${at}`, ring)) });
const FORMATS: Record<string, (rings: number[][][]) => string | Uint8Array> = {
  GeoJSON: geoJson,
  KML: (rings) => kml(...rings.map((ring, at) => placemark(`Strip ${at}`, kmlPolygon(ring)))),
  shapefile: (rings) =>
    zipped({ 'a.shp': shp(rings.map((ring) => [ring])), 'a.dbf': dbf(rings.map((_, at) => `Strip ${at}`)) }),
  SVG: (rings) => svg(rings.map((ring) => `<path d="M${ring.join(' ')}z"/>`).join(''), ''),
};

const cell = (at: number) => box(at % 300, Math.floor(at / 300), 1);
const withFields = (count: number, fields: (at: number) => object) =>
  JSON.stringify({ features: times(count, (at) => ({ ...area('', cell(at)), properties: fields(at) })) });
const wide = (count: number, at: number) =>
  Object.fromEntries(times(count, (field) => [`c${field}`, `W${'abcdefgh'[field % 8]}${at % (field + 2)}`]));

/** Each is of a few megabytes, and just within some limit or as wasteful as it can be. */
const HEAVY: [string, () => string | Uint8Array][] = [
  [
    '30,000 pieces of 20 countries',
    () => withFields(30_000, (at) => ({ name: `Land ${Math.floor(at / 1500)}` })),
  ],
  ['a field of its own for each feature', () => withFields(30_000, (at) => ({ [`name${at}`]: 'Ash' }))],
  ['a packed table of a million cells', () => gzipSync(withFields(5000, (at) => wide(200, at)))],
  [
    'a full .dbf in a code page',
    () =>
      zipped({
        'a.shp': shp(times(3500, (at) => [cell(at)])),
        'a.dbf': dbf(
          times(3500, () => Buffer.from([65, 0xe4])),
          { fields: 200, width: 9 },
        ),
      }),
  ],
  ['packed empty features', () => gzipSync(`[${'{"geometry":0},'.repeat(1.4e6)}{}]`)],
  [
    'packed triangles',
    () =>
      gzipSync(
        JSON.stringify(times(120_000, (at) => ({ type: 'Polygon', coordinates: [cell(at).slice(0, 3)] }))),
      ),
  ],
  ['empty objects', () => `[${'{},'.repeat(1.6e6)}{}]`],
  [
    'very many layers',
    () =>
      JSON.stringify({
        type: 'Topology',
        arcs: [],
        objects: Object.fromEntries(times(400_000, (at) => [at.toString(36), 0])),
      }),
  ],
  [
    'placemarks',
    () => gzipSync(kml(times(24_000, (at) => placemark(`P${at}`, kmlPolygon(cell(at)))).join(''))),
  ],
  [
    'one packed line of KML',
    () =>
      gzipSync(
        kml(placemark('A', kmlPolygon(times(490_000, (at) => [at % 7, at % 11])))).replace(/,/g, ' ,  '),
      ),
  ],
  [
    'rects',
    () =>
      svg(
        times(
          100_000,
          (at) => `<rect x="${at % 300}" y="${Math.floor(at / 300)}" width="1" height="1"/>`,
        ).join(''),
      ),
  ],
  ['a path of closings', () => svg(`<path d="M0 0${'z'.repeat(1.9e6)}"/>`)],
  ['a path of short steps', () => svg(`<path d="M0 0${'h1v1'.repeat(490_000)}"/>`)],
  ['one run of numbers', () => svg(`<path d="m0 0${' 1 0 0 1'.repeat(240_000)}H0z"/>`)],
  ['a path of arcs', () => svg(`<path d="M0 0${'a1 1 0 111 1'.repeat(160_000)}"/>`)],
  [
    'a copied curve',
    () =>
      svg(
        `<!--${'x'.repeat(4e6)}--><defs><path id="a" d="M0 0${'q9 -9 9 0'.repeat(8000)}v900H0z"/></defs>${times(10, (at) => `<use href="#a" y="${900 * at}"/>`).join('')}`,
        '',
      ),
  ],
  [
    'many small files',
    () =>
      zipped(
        Object.fromEntries(
          times(4000, (at) => [`${at}.json`, Buffer.from(`["${'Straße '.repeat(1000)}"]`, 'latin1')]),
        ),
      ),
  ],
  [
    'styles',
    () =>
      svg(
        `<style>${'g g a path{fill:red}'.repeat(100_000)}</style>${'<g>'.repeat(50)}${'<path/>'.repeat(100_000)}${'</g>'.repeat(50)}`,
      ),
  ],
  [
    'long transforms',
    () => svg(`<g transform="${'rotate(1)'.repeat(400_000)}"><rect width="9" height="9"/></g>`),
  ],
  [
    'shapes in deep groups',
    () =>
      svg(
        `${times(60, (at) => `<g id="Deep${at}">`).join('')}${'<path d="M0 0h1v1z"/>'.repeat(100_000)}${'</g>'.repeat(60)}`,
      ),
  ],
];

function cost(args: string[]) {
  const { stderr } = spawnSync(process.execPath, ['--import', REPORT, ...args], {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const lines = stderr.trim().split('\n');
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(lines.pop()!);
  const answer = lines[0]?.replace(/.*?": /, '').slice(0, 40) ?? 'a map';
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: Math.round(maxRSS / 1024), answer };
}

function report(name: string, make: () => string | Uint8Array, plain?: () => string): void {
  if (!new RegExp(process.argv[2] ?? '').test(name)) return;
  const bytes = Buffer.from(make());
  writeFileSync(file, bytes);
  const { seconds, megabytes, answer } = cost([COMMAND, 'import', file]);
  if (plain) writeFileSync(file, plain());
  const base = plain && cost(['-e', `JSON.parse(fs.readFileSync(process.argv[1], 'utf8'))`, file]);
  const ratios =
    base &&
    `${(seconds / base.seconds).toFixed(1)} and ${(megabytes / base.megabytes).toFixed(1)} times parsing`;
  const size = `${(bytes.length / 1e6).toFixed(1)} MB`;
  console.log(
    [name, size, `${seconds.toFixed(1)} s`, `${megabytes} MB`, answer, ratios].filter(Boolean).join(' | '),
  );
}

for (const [format, write] of Object.entries(FORMATS))
  for (const points of [200_000, 2_000_000])
    report(
      `${format}, ${points} points`,
      () => write(strips(points)),
      () => geoJson(strips(points)),
    );
report('GeoJSON past the limit', () => geoJson(strips(3_200_000)));
for (const [name, , make] of SWOLLEN) report(`swollen: ${name}`, make);
for (const [name, make] of HEAVY) report(`heavy: ${name}`, make);
rmSync(join(file, '..'), { recursive: true });
