import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { EXPORTS } from './exports';
import { REPORTS } from './reports';
import { inlineRows, read, workbook } from './support';

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}.csv`, import.meta.url));
const THREE = ['Mira Holloway', 'Tobias Quill', 'Ines Varga'];

test.each([
  ['login-as-surname', ['Mira Hollweg', 'Tobias Quandt', 'Ines Varga'], []],
  [
    'gradebook-rows',
    THREE,
    ['Manual Posting: no-name', 'Points Possible: summary', 'Test Student: test-account'],
  ],
  ['average-row', ['Mira Leśniak', 'Tymon Kwaśny', 'Iga Warga'], ['Ogólna średnia: summary']],
  ['roles', THREE.slice(0, 2), ['Rowan Teachwell: role', 'Petra Holloway: role']],
  ['two-first-names', ['Tymon Kwaśny', 'Mira Anna Leśniak', 'Iga Żółtek'], []],
  ['two-sections', THREE, expect.arrayContaining(['Rowan Teachwell: role', 'Ines Varga: repeat'])],
  ['titles-no-header', THREE, { length: 4 }],
])('%s', async (name, pupils, leftOut) => {
  expect(await read(fixture(name))).toMatchObject({ pupils, leftOut });
});

test('says that the order of names with no header is a guess', async () => {
  expect((await read(fixture('titles-no-header'))).codes).toEqual(['order-guessed']);
});

test.each([...EXPORTS, ...REPORTS])('%s', async (_, text, pupils) => {
  const rows = text.split('\n').map((line) => line.trim().split('|'));
  const width = Math.max(...rows.map(({ length }) => length));
  const padded = rows.map((cells) => [...cells, ...Array(width - cells.length).fill('')]);
  const files = [',', ';', '\t'].flatMap((delimiter) =>
    [rows, padded].map((all) => Papa.unparse(all, { delimiter })),
  );
  for (const file of [...files, workbook({ A: inlineRows(...rows) })]) {
    const roster = await read(file);
    expect(roster.pupils.join(', '), String(file).slice(0, 40)).toBe(pupils);
    // Nothing goes unseen.
    expect(roster.entries).toHaveLength(rows.filter((cells) => cells.some(Boolean)).length);
  }
});
