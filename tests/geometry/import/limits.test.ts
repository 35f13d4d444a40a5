import { expect, it } from 'vitest';
import { importMap } from '../../../src/geometry/import';
import { row, svg } from './made-files';
import { opened } from './support';
import { SWOLLEN } from './swollen-files';

it.each(SWOLLEN)('refuses %s as %s', async (_, code, make) => {
  expect(await importMap(Buffer.from(make()))).toMatchObject({ ok: false, code });
});

it('never expands an entity within another', async () => {
  const entities = '<!DOCTYPE svg [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]>';
  expect((await opened(entities + svg('<rect name="&b;" width="9" height="9"/>'))).names).toEqual(['&a;&a;']);
});

it('finds the names among very many fields', async () => {
  const many = Object.fromEntries(Array.from({ length: 20_000 }, (_, at) => [`f${at}`, at]));
  expect((await opened(row({ ...many, name: 'Alder' }, { ...many, name: 'Birch' }))).names).toEqual([
    'Alder',
    'Birch',
  ]);
});
