import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { importMap, MAX_IMPORT_BYTES } from '../../../src/geometry/import';
import { encode } from '../../base/encode';
import { area, box, bytesOf, collection, imported, opened, packaged } from './support';

const [WEST, EAST] = [area('Côte', box(0, 0)), area('Šibenik', box(10, 0))];
const TEXT = JSON.stringify(collection(WEST, EAST));
const withProperties = (...all: object[]) =>
  collection(...all.map((properties, index) => ({ ...area('', box(index * 10, 0)), properties })));
const topology = (arcs: unknown) => ({
  type: 'Topology',
  arcs: [box(0, 0)],
  objects: { land: { type: 'Polygon', arcs } },
});

describe('forms of file', () => {
  it.each([
    ['a byte-order mark', Buffer.from(`\uFEFF${TEXT}`)],
    ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
    ['big-endian UTF-16 with no mark', Buffer.from(TEXT, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(TEXT.replace('Š', '\x8a'), 'latin1')],
    ['a feature a line', Buffer.from(`${JSON.stringify(WEST)}\r\n${JSON.stringify(EAST)}\r\n`)],
    ['gzip', gzipSync(TEXT)],
    ['a list of features', [WEST, EAST]],
    [
      'heights and open rings',
      collection(
        WEST,
        area(
          'Šibenik',
          box(10, 0)
            .slice(1)
            .map((point) => [...point, 7]),
        ),
      ),
    ],
  ])('reads %s', async (_, file) => {
    expect((await opened(file)).borders).toEqual(['Côte–Šibenik']);
  });

  it.each([
    ['a feature', WEST, 1],
    ['a geometry', WEST.geometry, 1],
    ['a geometry collection', { type: 'GeometryCollection', geometries: [WEST.geometry, EAST.geometry] }, 2],
    ['a topology with no transform', topology([[0]]), 1],
  ])('reads %s alone', (_, file, count) => {
    expect(imported(file).names).toHaveLength(count);
  });

  it.each([
    [1252, 'Isère', 'Corrèze'],
    [1250, 'Łódzkie', 'Śląskie'],
    [1251, 'Тверь', 'Псков'],
  ])('says that it read Windows-%i', async (number, west, east) => {
    const text = JSON.stringify(collection(area(west, box(0, 0)), area(east, box(10, 0))));
    expect(await opened(encode(text, `windows-${number}`))).toMatchObject({
      names: [west, east],
      notes: [{ code: 'code-page', values: { number: `${number}` } }],
    });
  });

  it('lists what has no area', () => {
    const town = { ...area('Town'), geometry: { type: 'Point', coordinates: [1, 1] } };
    const { notes } = imported(collection(WEST, town, { type: 'Feature', geometry: null }));
    expect(notes).toEqual([{ code: 'no-area', values: { total: 2, names: 'Town, #3' } }]);
  });

  it('says which object it chose', () => {
    const { notes } = imported(packaged('us-atlas/counties-albers-10m.json'));
    expect(notes[0]).toEqual({
      code: 'object-chosen',
      values: { object: 'states', others: 'counties, nation' },
    });
  });
});

describe('names', () => {
  it.each([
    ['any letter case', { NAME: 'a' }, { Name: 'b' }],
    ['text copied from a terminal', { name: '\u001b[32ma\u001b[0m' }, { name: 'b' }],
    ['the field that differs', { NAME_0: 'x', NAME_1: 'a' }, { NAME_0: 'x', NAME_1: 'b' }],
    ['the only field of words', { code: '01', gebiet: 'a' }, { code: '02', gebiet: 'b' }],
    ['an id, failing all else', { name: 'a' }, { id: 'b' }],
  ])('come from %s', (_, first, second) => {
    expect(imported(withProperties(first, second)).names).toEqual(['a', 'b']);
  });

  it('come from the field asked for, cut to fit a save', async () => {
    const file = withProperties({ name: 'a', Note: 'x'.repeat(300) }, { name: 'b', Note: 5 });
    expect(imported(file, { nameField: 'note' }).names).toEqual(['x'.repeat(200), '5']);
    expect(await importMap(bytesOf(file), { nameField: 'iso' })).toMatchObject({
      values: { choices: 'name, Note' },
    });
  });
});

describe('refusals', () => {
  it.each([
    ['too-large', new Uint8Array(MAX_IMPORT_BYTES + 1)],
    ['empty', Buffer.from(' \n')],
    ['archive', Buffer.from('Rar!')],
    ['bad-archive', gzipSync(TEXT).subarray(0, 60)],
    ['unknown-format', Buffer.from('<!DOCTYPE html><html><svg/></html>')],
    ['unknown-format', Buffer.from('name,area')],
    ['broken-json', Buffer.from(TEXT.slice(0, 90))],
    ['not-a-map', bytesOf({ name: 'a package' })],
    ['not-a-map', Buffer.from('['.repeat(5000) + ']'.repeat(5000))],
    ['no-polygons', bytesOf(collection())],
    ['no-polygons', bytesOf({ type: 'LineString', coordinates: box(0, 0) })],
    ['no-polygons', bytesOf(area('Line', box(0, 0, 10, 0)))],
    [
      'bad-coordinates',
      bytesOf(
        area('A', [
          [0, 0],
          [1, null],
          [1, 1],
        ]),
      ),
    ],
    ['bad-topology', bytesOf(topology([[3]]))],
    ['swells', bytesOf(topology([Array(700_000).fill(0)]))],
    ['too-many', packaged('world-atlas/countries-50m.json')],
  ])('%s', async (code, bytes) => {
    expect(await importMap(bytes)).toMatchObject({ ok: false, code });
  });
});
