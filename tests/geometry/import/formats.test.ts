import { describe, expect, it } from 'vitest';
import { importMap } from '../../../src/geometry/import';
import { encode } from '../../base/encode';
import { dbf, fixture, kml, kmlPolygon, kmlRing, placemark, row, shp, zipped } from './made-files';
import { box, bytesOf, opened } from './support';

const [WEST, EAST] = [box(10, 50, 1), box(11, 50, 1)];
const refusalOf = async (file: Uint8Array | string) => {
  const result = await importMap(Buffer.from(file));
  return result.ok || result.code;
};

describe('KML', () => {
  const BIRCH = placemark('Birch', kmlPolygon(EAST));
  const PLAIN = kml(placemark('Alder', kmlPolygon(WEST)), BIRCH);
  const described = (how: (name: string) => string) =>
    kml(placemark('0', how('Alder') + kmlPolygon(WEST)), placemark('1', how('Birch') + kmlPolygon(EAST)));

  it.each([
    ['a plain file', fixture('two-areas.kml')],
    ['KMZ', zipped({ 'doc.kml': PLAIN, 'files/icon.png': 'x' })],
    ['a prefix', PLAIN.replace(/<(\/?)/g, '<$1k:')],
    ['UTF-16', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le')],
    ['spaces after commas', PLAIN.replaceAll(',', ', ')],
    ['a closed line', kml(placemark('Alder', kmlRing(WEST).replaceAll('LinearRing', 'LineString')), BIRCH)],
    [
      'nested MultiGeometry',
      kml(
        placemark(
          '<![CDATA[Alder]]>',
          `<MultiGeometry><Point/><MultiGeometry>${kmlPolygon(WEST)}</MultiGeometry></MultiGeometry>`,
        ),
        BIRCH,
      ),
    ],
    [
      'Data',
      described((name) => `<ExtendedData><Data name="x"><value>${name}</value></Data></ExtendedData>`),
    ],
    [
      'SimpleData',
      described(
        (name) =>
          `<ExtendedData><SchemaData><SimpleData name="NAME">${name}</SimpleData></SchemaData></ExtendedData>`,
      ),
    ],
    [
      'a table in the description',
      described((name) => `<description><![CDATA[<tr><td>WARD</td><td>${name}</td></tr>]]></description>`),
    ],
  ])('reads %s', async (_, file) => {
    expect((await opened(file)).borders).toEqual(['Alder–Birch']);
  });

  it('keeps holes, and groups by folder', async () => {
    const hole = box(10.25, 50.25, 0.5);
    const holed = placemark('Alder', kmlPolygon(WEST, `<innerBoundaryIs>${kmlRing(hole)}</innerBoundaryIs>`));
    const file = kml(
      `<Folder><name>West</name>${holed}${placemark('Cedar', kmlPolygon(hole))}</Folder>`,
      `<Folder><name>East</name>${BIRCH}</Folder>`,
    );
    expect(await opened(file)).toMatchObject({ borders: ['Alder–Birch', 'Alder–Cedar'], codes: [] });
    expect((await opened(file, { groupBy: 'folder' })).borders).toEqual(['East–West']);
  });

  it('follows no link and no entity to another file, and keeps markup in a name as text', async () => {
    const link = '<NetworkLink><Link><href>other.kml</href></Link></NetworkLink>';
    const file = `<!DOCTYPE kml [<!ENTITY x SYSTEM "other.txt">]>${kml(link, placemark('&x;&lt;b&gt;', kmlPolygon(WEST)), BIRCH)}`;
    expect(await opened(file)).toMatchObject({ names: ['&x;<b>', 'Birch'], codes: ['links'] });
    expect(await refusalOf(kml(link))).toBe('only-links');
  });

  it('believes a declared code page', async () => {
    const file = `<?xml version="1.0" encoding="windows-1250"?>${PLAIN.replace('Alder', 'Győr')}`;
    expect(await opened(encode(file, 'windows-1250'))).toMatchObject({ names: ['Győr', 'Birch'], codes: [] });
  });

  it('refuses what it could read only in part', async () => {
    expect(await refusalOf(PLAIN.slice(0, PLAIN.indexOf(BIRCH)))).toBe('broken-xml');
    expect(await refusalOf(PLAIN.replace('12,51', '12,north'))).toBe('bad-coordinates');
  });
});

describe('shapefiles', () => {
  const SHP = shp([[WEST], [EAST]]);
  const DBF = dbf(['Alder', 'Birch']);
  const UTM =
    'PROJCS["ETRS_1989_UTM_Zone_32N",GEOGCS["GCS_ETRS_1989",DATUM["D_ETRS_1989",SPHEROID["GRS_1980",6378137.0,298.257222101]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",500000.0],PARAMETER["False_Northing",0.0],PARAMETER["Central_Meridian",9.0],PARAMETER["Scale_Factor",0.9996],PARAMETER["Latitude_Of_Origin",0.0],UNIT["Meter",1.0]]';
  const IN_METRES = { 'a.shp': shp([[box(5e5, 55e5, 1e4)], [box(5e5, 551e4, 1e4)]]), 'a.dbf': DBF };

  it('reads a map office’s zip', async () => {
    expect((await opened(fixture('shapefile.zip'))).names).toEqual(['Alder', 'Birch', 'Cedar']);
  });

  it.each([
    [
      'folders, capitals and what macOS adds',
      { 'x/A.SHP': SHP, 'x/a.Dbf': DBF, '__MACOSX/x/._A.SHP': SHP },
      [],
    ],
    ['a padded header', { 'a.shp': SHP, 'a.dbf': dbf(['Alder', 'Birch'], { padding: 263 }) }, []],
    [
      'a deleted row',
      { 'a.shp': shp([[WEST], [WEST], [EAST]]), 'a.dbf': dbf(['*Old', 'Alder', 'Birch']) },
      [],
    ],
    ['a zip in a zip', { 'inner.zip': zipped({ 'a.shp': SHP, 'a.dbf': DBF }), 'notes.txt': 'Hello' }, []],
    ['a damaged neighbour', { 'a.shp': SHP, 'a.dbf': DBF, 'b.shp': SHP.subarray(0, 150) }, ['unread']],
    [
      'GeoJSON instead',
      { 'meta.json': '{}', 'map.txt': bytesOf(row({ name: 'Alder' }, { name: 'Birch' })) },
      [],
    ],
    ['a projection', { ...IN_METRES, 'a.prj': UTM }, []],
    ['a projection that is unknown', { ...IN_METRES, 'a.prj': 'PROJCS["Mine"]' }, ['y-up']],
    ['no .prj', IN_METRES, ['y-up']],
  ])('reads a zip with %s', async (_, files, codes) => {
    expect(await opened(zipped(files))).toMatchObject({ borders: ['Alder–Birch'], codes });
  });

  it.each([
    ['a .cpg', 'windows-1250', { 'a.cpg': 'ANSI 1250\r\n' }, 0, []],
    ['the table’s own mark', 'windows-1250', {}, 0xc8, []],
    ['a guess', 'windows-1250', {}, 0x57, ['code-page']],
    ['UTF-8, whatever the .cpg says', 'utf-8', { 'a.cpg': '1252' }, 0, []],
  ])('spells names by %s', async (_, encoding, cpg, driver, codes) => {
    const names = ['Łódzkie', 'Śląskie'];
    const table = dbf(
      names.map((name) => (encoding === 'utf-8' ? name : encode(name, encoding))),
      { driver },
    );
    expect(await opened(zipped({ 'a.shp': SHP, 'a.dbf': table, ...cpg }))).toMatchObject({ names, codes });
  });

  it('opens a lone .shp, and says where the names are', async () => {
    expect((await opened(SHP)).codes).toEqual(['no-table', 'unnamed']);
  });

  it('takes only the shapes that the index lists, in its order', async () => {
    const edited = shp([[box(40, 0, 1)], [box(10, 0, 10)], [box(0, 0, 10, 30)]]);
    const size = (edited.length - 100) / 3;
    const index = Buffer.alloc(116);
    edited.copy(index, 0, 0, 100);
    for (const [at, record] of [2, 1].entries()) {
      index.writeInt32BE((100 + record * size) / 2, 100 + 8 * at);
      index.writeInt32BE((size - 8) / 2, 104 + 8 * at);
    }
    const { map, borders } = await opened(
      zipped({ 'a.shp': edited, 'a.shx': index, 'a.dbf': dbf(['Alder', 'Birch']) }),
    );
    expect(borders).toEqual(['Alder–Birch']);
    expect(map.countries[0]!.centre[0]).toBeLessThan(map.countries[1]!.centre[0]);
    expect(
      (await opened(zipped({ 'a.shp': SHP, 'a.shx': index.fill(9, 100), 'a.dbf': DBF }))).names,
    ).toHaveLength(2);
  });

  it('finds holes and islands whichever way they are wound', async () => {
    const rings = [box(0, 0, 10), box(3, 3, 4), box(11, 0, 5).reverse()];
    const { map } = await opened(shp([rings, [box(0, 10, 10)]]));
    expect(map.countries[0]!.polygons.map(({ length }) => length).sort()).toEqual([1, 2]);
  });

  it('takes the layer that fits, and offers the others', async () => {
    const file = zipped({ 'land.shp': shp([[WEST]]), 'states.shp': SHP, 'states.dbf': DBF });
    expect((await opened(file)).choices).toMatchObject({ object: 'states', objects: ['land', 'states'] });
    expect((await opened(file, { object: 'land' })).names).toHaveLength(1);
  });

  it.each([
    ['bad-shapefile', SHP.subarray(0, -8)],
    ['bad-shapefile', zipped({ 'a.shp': SHP, 'a.dbf': dbf(['Alder']) })],
    ['bad-shapefile', zipped({ 'a.shp': SHP, 'a.dbf': DBF.subarray(0, -8) })],
    ['bad-archive', fixture('shapefile.zip').subarray(0, 500)],
    ['no-map-inside', zipped({ 'a.dbf': DBF })],
  ])('refuses as %s', async (code, file) => {
    expect(await refusalOf(file)).toBe(code);
  });
});
