import { describe, expect, test } from 'vitest';
import { MAX_PUPILS, readRoster } from '../../../src/classroom/roster';
import { inlineRows, read, workbook, workbookParts, zip } from './support';

const SHEET = 'xl/worksheets/sheet1.xml';
const PUPILS = ['Anna Sample', 'Ben Example'];
const LIST = inlineRows(['Surname', 'First name'], ['Sample', 'Anna'], ['Example', 'Ben']);

test('shared strings, rich text, gaps and formulas', async () => {
  const strings = `<si><t>Name</t></si><si/>
      <si><r><rPr><b/></rPr><t>Zo&#235;</t></r><r><t xml:space="preserve"> O&apos;Sample</t></r><rPh><t>guide</t></rPh></si>`;
  const rows = `<row r="1"/><row r="3"><c r="A3" s="1"/><c r="C3" t="s"><v>0</v></c></row>
      <row r="4"><c r="B4"><v>1</v></c><c r="C4" t="s"><v>2</v></c></row>
      <x:row r="9"><x:c r="C9" t="str"><x:f>A1</x:f><x:v>Ben_x000D_Example</x:v></x:c></x:row>`;
  expect(await read(workbook({ Class: rows }, strings))).toMatchObject({
    pupils: ["Zoë O'Sample", 'Ben Example'],
    used: [2],
    encoding: null,
  });
});

test('finds the list behind empty, hidden and other sheets', async () => {
  const other = inlineRows(['Name'], ['Eva Other']);
  const sheets = { Empty: '', Hidden: other, Cover: inlineRows(['Welcome']), A: LIST, B: other };
  expect(await read(workbook(sheets))).toMatchObject({
    pupils: PUPILS,
    notes: [{ code: 'sheet-chosen', values: { sheet: 'A', others: 'Cover; B' } }],
  });
});

test('passes over a sheet of teachers, and reads any sheet that is chosen', async () => {
  const bytes = workbook({
    Teachers: inlineRows(['Name'], ['Eva Other'], ['Zed Other']),
    A: LIST,
    Empty: '',
  });
  const sheets = ['Teachers', 'A', 'Empty'];
  expect(await read(bytes)).toMatchObject({ pupils: PUPILS, sheet: 'A', sheets });
  for (const sheet of ['teachers', '1'])
    expect(await read(bytes, { sheet })).toMatchObject({ pupils: ['Eva Other', 'Zed Other'], notes: [] });
  expect(await readRoster(bytes, { sheet: 'Empty' })).toMatchObject({
    code: 'empty',
    sheet: 'Empty',
    sheets,
  });
  expect(await readRoster(bytes, { sheet: 'B' })).toMatchObject({ code: 'no-such-sheet' });
});

test('a workbook that is cut short never gives part of the class', async () => {
  const whole = workbook({ A: LIST });
  for (let length = 4; length < whole.length; length += 7) {
    const result = await readRoster(whole.subarray(0, length));
    expect(result).toMatchObject(result.ok ? { pupils: PUPILS } : { code: 'broken-xlsx' });
  }
});

test('stops unpacking at the limit', async () => {
  expect(await readRoster(workbook({ A: ' '.repeat(31_000_000) }))).toMatchObject({ code: 'too-large' });
});

test('stops unpacking at the limit when the archive understates its sizes', async () => {
  const bytes = Buffer.from(workbook({ A: ' '.repeat(31_000_000) }));
  const header = bytes.lastIndexOf('PK\x03\x04');
  bytes.writeUInt32LE(1000, header + 22);
  bytes.writeUInt32LE(1000, bytes.lastIndexOf('PK\x01\x02') + 24);
  expect(await readRoster(bytes)).toMatchObject({ code: 'too-large', values: { limit: 30 } });
});

test('refuses more rows than a list may have', async () => {
  const rows = inlineRows(['Anna Sample']).repeat(2 * MAX_PUPILS + 1);
  expect(await readRoster(workbook({ A: rows }))).toMatchObject({ code: 'too-many' });
});

describe('a very long sheet', () => {
  const shared = (at) => `<row><c t="s"><v>${at}</v></c></row>`;
  const strings = (texts) => texts.map((text) => `<si><t>${text}</t></si>`).join('');
  const names = Array.from({ length: 20_000 }, (_, at) => `Pupil ${at}`);
  const long = names.map((_, at) => shared(names.length - 1 - at)).join('');

  test('is refused from its start, without the rest being read', async () => {
    // Reading the last row would find damage: there is no such string.
    const bytes = workbook({ Cover: inlineRows(['Welcome']), A: long + shared(99_999) }, strings(names));
    expect(await readRoster(bytes)).toMatchObject({ code: 'too-many' });
  });

  test('takes nothing from the class on another sheet', async () => {
    const list = [0, 1, 2].map((at) => shared(names.length + at)).join('');
    const bytes = workbook({ A: list, B: long }, strings([...names, 'Name', ...PUPILS]));
    expect(await read(bytes)).toMatchObject({ pupils: PUPILS, codes: ['sheet-chosen'] });
  });

  test('of cells that only look filled is read to its end', async () => {
    const rows = shared(1) + shared(2) + shared(0).repeat(10_000) + shared(3);
    expect((await read(workbook({ A: rows }, strings([' ', 'Name', ...PUPILS])))).pupils).toEqual(PUPILS);
  });
});

test('finds parts called workbook2.xml and sharedStrings2.xml', async () => {
  const strings = PUPILS.map((name) => `<si><t>${name}</t></si>`).join('');
  const rows = PUPILS.map((_, at) => `<row><c t="s"><v>${at}</v></c></row>`).join('');
  const parts = workbookParts({ A: rows }, strings, '2');
  expect(Object.keys(parts)).toEqual(expect.arrayContaining(['xl/workbook2.xml', 'xl/sharedStrings2.xml']));
  expect((await read(zip(parts))).pupils).toEqual(PUPILS);
});

test('makes no pupil of a formula that failed, and says so', async () => {
  const error = (text) => `<c t="e"><f>VLOOKUP(A1,B:C,2)</f><v>${text}</v></c>`;
  const half = `<row>${error('#REF!')}<c t="str"><v>Eva</v></c></row>`;
  const rows = `${LIST}<row>${error('#N/A').repeat(2)}</row>${half}<row>${error('#SPILL!')}</row>`;
  expect(await read(workbook({ A: rows }))).toMatchObject({
    pupils: [...PUPILS, 'Eva'],
    leftOut: ['#N/A #N/A: remark', '#SPILL!: remark'],
    notes: [{ code: 'part-missing', values: { names: 'Eva' } }],
  });
});

test('reads letters that are given by their numbers', async () => {
  const rows = `<row><c t="str"><v>Zo&#235;</v></c></row>${inlineRows(['&#x20BB7;&#30000; &#60;b&#62;'])}`;
  expect((await read(workbook({ A: rows }))).pupils).toEqual(['Zoë', '𠮷田 <b>']);
});

test('a cell in the far corner, and a link over the whole sheet, change nothing', async () => {
  const parts = workbookParts({ A: `${LIST}<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>` });
  const link = '<hyperlinks><hyperlink ref="A1:XFD1048576" location="A1"/></hyperlinks>';
  parts[SHEET] = parts[SHEET].replace('</worksheet>', `${link}$&`);
  expect(await read(zip(parts))).toMatchObject({ pupils: PUPILS, notes: [] });
});

test('a sheet that stops short, or whose strings are missing, is damage', async () => {
  const parts = workbookParts({ A: LIST });
  parts[SHEET] = parts[SHEET].slice(0, parts[SHEET].lastIndexOf('<row>'));
  for (const bytes of [zip(parts), workbook({ A: `${LIST}<row><c t="s"><v>7</v></c></row>` })])
    expect(await readRoster(bytes)).toMatchObject({ code: 'broken-xlsx' });
});
