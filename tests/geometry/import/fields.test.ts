import { describe, expect, it } from 'vitest';
import { importMap, openMapFile } from '../../../src/geometry/import';
import { fixture, row } from './made-files';
import { area, box, bytesOf, collection, imported, opened } from './support';

/** Features from columns of values. */
function table(columns: Record<string, unknown[]>) {
  const fields = Object.entries(columns);
  return row(
    ...fields[0]![1].map((_, at) => Object.fromEntries(fields.map(([field, cells]) => [field, cells[at]]))),
  );
}

describe('the field of names', () => {
  const TOWNS = ['Altstadt', 'Neufeld', 'Seeviertel', 'Hafen'];

  it('reads like a name', async () => {
    expect((await opened(fixture('number-as-name.geojson'))).names).toEqual(TOWNS.slice(0, 3));
  });

  it.each([
    ['the name of the parent', { name: ['Nord', 'Nord', 'Nord', 'Nord'] }],
    ['the names of two parents', { NAME_1: ['Nord', 'Nord', 'Süd', 'Süd'] }],
    ['a type', { type_name: ['Stadt', 'Dorf', 'Weiler', 'Markt'] }],
    ['codes', { name: ['DE1', 'DE2', 'DE3', 'DE4'] }],
    ['addresses', { label: TOWNS.map((town) => `https://example.org/${town}`) }],
    ['placeholders', { name: TOWNS.map(() => 'Untitled Polygon') }],
  ])('is not %s', (_, other) => {
    expect(imported(table({ ...other, xyz: TOWNS })).names).toEqual(TOWNS);
  });

  it.each([
    ['among tags', { id: [1, 2, 3, 4], tags: TOWNS.map((name) => ({ admin_level: '9', name })) }],
    ['in lists of one', { code: [1, 2, 3, 4], reg_name: TOWNS.map((name) => [name]) }],
  ])('is found %s', (_, columns) => {
    expect(imported(table(columns)).names).toEqual(TOWNS);
  });

  it('is not that of the people in office', () => {
    const file = table({ wardno: ['W1', 'W2'], nameofthecouncillor: ['Mira Holloway', 'Tobias Quill'] });
    expect(imported(file).names).toEqual(['W1', 'W2']);
  });

  it('is a ward’s number rather than its zone’s name', () => {
    const file = table({ Ward_No: [7, 8, 9, 10], Zone_Name: ['Adyar', 'Adyar', 'Manali', 'Manali'] });
    expect(imported(file).names).toEqual(['7', '8', '9', '10']);
  });

  it('is a number rather than a type, which would merge countries', () => {
    const file = table({ id: [1, 2, 3, 4], zone: ['urban', 'rural', 'urban', 'rural'] });
    expect(imported(file).names).toEqual(['1', '2', '3', '4']);
  });
});

describe('features with one name', () => {
  const name = ['Washington', 'Adams', 'Washington'];

  it('are one country, with a note', async () => {
    expect(await opened(fixture('one-region-many-features.geojson'))).toMatchObject({
      names: ['Nordmark', 'Ostmark'],
      borders: ['Nordmark–Ostmark'],
      notes: expect.arrayContaining([{ code: 'merged', values: { total: 1, names: 'Nordmark' } }]),
    });
    expect((await opened(fixture('201-pieces-3-names.geojson'))).names).toEqual(['Alder', 'Birch', 'Cedar']);
  });

  it.each([
    ['a row number', { fid: [1, 2, 3] }],
    ['an id, if they repeat one population', { id: [1, 2, 3], people: [900, 450, 900] }],
    ['a database’s key', { OBJECTID: [1084, 2200, 9001] }],
    ['a piece’s own id', { DEBKG_ID: ['DEBKG00E603', 'DEBKG00JP1Z', 'DEBKG00HKPK'] }],
    ['an area', { area: [1.5, 2.5, 0.1] }],
    ['a kind of piece', { part: ['Mainland', 'Mainland', 'Island'] }],
    ['a smaller region', { code: ['01', '02', '01'], commune: ['Ash', 'Elm', 'Oak'] }],
    ['a gap', { state: ['Utah', 'Ohio', null] }],
  ])('are not told apart by %s', (_, other) => {
    expect(imported(table({ name, ...other })).names).toEqual(['Washington', 'Adams']);
  });

  it.each([
    ['a state', { state: ['Oregon', 'Idaho', 'Utah'] }, 'Oregon', 'Utah'],
    ['a region under any heading', { xyz: ['Oregon', 'Oregon', 'Utah'] }, 'Oregon', 'Utah'],
    ['a state’s code', { STATEFP: ['41', '16', '49'], COUNTYFP: ['067', '003', '067'] }, '41', '49'],
    ['an id that counts', { id: [1, 2, 3] }, '1', '3'],
    ['a ward’s number', { 'Ward No': [1, 2, 3] }, '1', '3'],
    ['an id with gaps', { id: [4, 19, 77] }, '4', '77'],
    ['an official id', { id: ['41067', '16003', '49053'] }, '41067', '49053'],
    [
      'an id, and shown by their kind',
      { AGS: ['09162', '09163', '09184'], BEZ: ['Stadt', 'Stadt', 'Kreis'] },
      'Stadt',
      'Kreis',
    ],
  ])('are told apart by %s', (_, other, first, second) => {
    const { names, codes } = imported(table({ name, ...other }));
    expect(names).toEqual([`Washington (${first})`, 'Adams', `Washington (${second})`]);
    expect(codes).toContain('namesakes');
  });

  it('are not told apart by an id that only counts islets, or very many pieces', () => {
    const rings = [box(0, 0, 4), box(4, 0, 4), box(0, 4.1, 1)];
    const withIslet = collection(...rings.map((ring, id) => ({ ...area(name[id]!, ring), id })));
    expect(imported(withIslet).names).toEqual(['Washington', 'Adams']);
    const inPieces = table({ name: [...name, ...name], id: [1, 2, 3, 4, 5, 6] });
    expect(imported(inPieces).names).toEqual(['Washington', 'Adams']);
  });

  it('leave out their pins without seeming to be lost', () => {
    const pin = (name: string) => ({
      properties: { name },
      geometry: { type: 'Point', coordinates: [1, 1] },
    });
    expect(imported(collection(area('Adams', box(0, 0)), pin('Adams'), pin('School'))).notes).toEqual([
      { code: 'no-area', values: { total: 1, names: 'School' } },
      { code: 'pins', values: { total: 1 } },
    ]);
  });

  it('take in a piece with a remark after its name, only if it has their id', () => {
    const GEN = ['Bayern', 'Hessen', 'Bayern (Bodensee)'];
    expect(imported(table({ GEN, AGS: ['09', '06', '09'] })).names).toEqual(['Bayern', 'Hessen']);
    expect(imported(table({ GEN, AGS: ['09', '06', '10'] })).names).toEqual(GEN);
  });

  it('can be kept apart by the row number, which is offered', () => {
    const file = table({ name, fid: [1, 2, 3] });
    expect(imported(file).choices.groupings).toEqual([{ field: 'fid', count: 3 }]);
    expect(imported(file, { groupBy: 'fid' }).names).toEqual(['Washington (1)', 'Adams', 'Washington (2)']);
  });
});

describe('too many features', () => {
  it('are refused with just the ways on that work', async () => {
    const states = { Big: 201, Middle: 5, Small: 2, Lone: 1 };
    const all = Object.entries(states).flatMap(([state, count]) => Array<string>(count).fill(state));
    const file = bytesOf(
      table({ name: all.map((_, at) => `Ward ${at}`), state: all, country: all.map(() => 'Utopia') }),
    );
    expect(await importMap(file)).toMatchObject({
      code: 'too-many',
      choices: {
        groupings: [{ field: 'state', count: 4 }],
        parts: [
          {
            field: 'state',
            values: [
              { value: 'Middle', count: 5 },
              { value: 'Small', count: 2 },
            ],
          },
        ],
      },
    });
    const only = ['small', 'LONE'].map((value) => ({ field: 'State', value }));
    expect((await opened(file, { only })).names).toEqual(['Ward 206', 'Ward 207', 'Ward 208']);
    expect(await importMap(file, { only: [{ field: 'state', value: 'Huge' }] })).toMatchObject({
      code: 'no-such-value',
      values: { choices: 'Big, Lone, Middle, Small' },
    });
  });

  it('are grouped, and then cut down, from one reading', async () => {
    const bytes = fixture('districts-with-state.geojson');
    const mapFile = await openMapFile(bytes);
    bytes.fill(0);
    expect(mapFile({ groupBy: 'state' })).toMatchObject({
      map: { countries: [{ name: 'North' }, { name: 'South' }], borders: [[0, 1]], isReal: true },
    });
    const south = mapFile({ only: [{ field: 'state', value: 'South' }] });
    expect(south.ok && south.map.countries.length).toBe(south.choices.parts[0]!.values[1]!.count);
  });

  it('are sorted by how their official keys begin, where no field names a region', async () => {
    const AGS = Array.from({ length: 210 }, (_, at) => `${at < 205 ? '09' : '10'}${100 + at}`);
    const file = table({ GEN: AGS.map((_, at) => `Kreis ${at}`), AGS });
    expect((await importMap(bytesOf(file))).choices).toMatchObject({
      groupings: [{ field: 'AGS:2', count: 2 }],
      parts: [{ field: 'AGS:2', values: [{ value: '10', count: 5 }] }],
    });
    expect(imported(file, { groupBy: 'AGS:2' }).names).toEqual(['09', '10']);
    expect(imported(file, { only: [{ field: 'ags:2', value: '10' }] }).names).toHaveLength(5);
  });

  it('call a group by the name that goes with its code', () => {
    const file = table({ name: ['Ash', 'Elm', 'Oak'], st_code: [7, 7, 9], st_nm: ['Goa', 'Goa', 'Assam'] });
    expect(imported(file, { groupBy: 'st_code' }).names).toEqual(['Goa', 'Assam']);
  });
});
