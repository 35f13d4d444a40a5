import { gzipSync } from 'node:zlib';
import { dbf, kml, shp, svg, zipped } from './made-files';
import { box, bytesOf } from './support';

export const times = <Item>(count: number, make: (at: number) => Item) =>
  Array.from({ length: count }, (_, at) => make(at));
const ARC = times(10_000, (at) => [Math.cos(at / 1592), Math.sin(at / 1592)]);

/** Small files that stand for huge ones, each with its refusal. */
export const SWOLLEN: [name: string, code: string, make: () => Uint8Array | string][] = [
  [
    'a repeated arc',
    'swells',
    () =>
      bytesOf({
        type: 'Topology',
        arcs: [ARC],
        objects: { a: { type: 'Polygon', arcs: [times(290, () => 0)] } },
      }),
  ],
  [
    'a line of repeated arcs',
    'no-polygons',
    () =>
      bytesOf({
        type: 'Topology',
        arcs: [ARC],
        objects: { a: { type: 'LineString', arcs: times(50_000, () => 0) } },
      }),
  ],
  ['gzipped spaces', 'swells', () => gzipSync(Buffer.alloc(41e6, ' '))],
  ['gzipped empty objects', 'too-complex', () => gzipSync(`[${'{},'.repeat(2e6)}{}]`)],
  [
    'zips in zips',
    'too-complex',
    () => times(5, () => 0).reduce<Uint8Array>((inner) => zipped({ 'a.zip': inner }), Buffer.from('{}')),
  ],
  [
    'a huge table',
    'too-complex',
    () =>
      zipped({
        'a.shp': shp(times(4000, () => [box(0, 0)])),
        'a.dbf': dbf(
          times(4000, () => 'x'),
          { fields: 250, width: 1 },
        ),
      }),
  ],
  ['rings within rings', 'too-complex', () => shp([times(6000, (at) => box(-at, -at, 2 * at + 1))])],
  [
    'copies of copies',
    'too-complex',
    () =>
      svg(
        `<g id="g0"/>${times(30, (at) => `<g id="g${at + 1}">${`<use href="#g${at}"/>`.repeat(2)}</g>`).join('')}`,
      ),
  ],
  ['a copy of itself', 'too-complex', () => svg('<g id="a"><use href="#a"/></g>')],
  [
    'a long entity used often',
    'swells',
    () => `<!DOCTYPE svg [<!ENTITY a "${'x'.repeat(1e5)}">]>${svg('&a;'.repeat(1e4))}`,
  ],
  ['wild curves', 'swells', () => svg(`<path d="M0 0${'t999 0 0 999-999 0 0-999'.repeat(10_000)}"/>`)],
  ['deep folders', 'too-complex', () => kml('<Folder>'.repeat(1e5))],
];
